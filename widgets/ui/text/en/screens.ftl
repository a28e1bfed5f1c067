## The header

tagline = Learn the game one step at a time
home = Paso a paso: start screen
tab-learn = Learn
tab-play = Play
tab-practise = Practise
tab-rules = Rules
language = Language
lang-es = Spanish
lang-en = English
lang-both = Both languages

## The start screen

games = Game
learn = New here? Learn to play
watch = Watch a game
play = Play
resume = Back to your game
    .other = Back to your game of { $game }
settings = Players and options
settings-players = Players
settings-name = Name of player { $seat }
settings-sitter = Who is player { $seat }
settings-bots = A careful bot plays safe. A random bot picks any legal move. When you watch a game, bots take the people's seats too.
settings-options = Variant and options
settings-seed = The game's number
    .about = Type the number of a game that has ended to get the same deal and the same dice again.
    .any = Any
house-rules = House rules
    .about = Change the numbers in the rules. The explanations, the rules and the printouts will use yours.
    .range = From { $least } to { $most }; usually { $usual }.
    .fewer = one less
    .more = one more
    .reset = Back to the usual rules
settings-survival = Under each choice is the share of players who survive when { $players } careful bots play with only that change, in our own simulation.
survival = { $percent }% survive
sitter-person = Person
sitter-careful = Careful bot
sitter-random = Random bot

## The stepper

seat-person = Person
seat-bot = Bot
stage = The board
phases = The phases of a round
start = Start
back = Back
next = Next
next-phase = Next phase
my-turn = Skip to my turn
    .short = My turn
end = End
auto = Auto-play
pause = Pause
speed = Change the speed (now times { $times })
why = Why?
hint = Hint
    .from = Playing as { $who }, the careful bot says:
log = Log
log-empty = Nothing has happened yet. Press Next to begin.
prompt-replay = Next repeats what you chose last time: { $entry }
touch-nothing = There is nothing for you to choose right now, so press Next. This rule is about that piece:
touch-over = The game is over, so there is nothing left to choose. This rule is about that piece:
new-line = Change what happened?
    .about = { $count ->
        [one] Something else happened here before. The game will go a new way from this point, and the 1 step that came after will be erased.
       *[other] Something else happened here before. The game will go a new way from this point, and the { $count } steps that came after will be erased.
    }
    .confirm = Yes, change it
    .cancel = No, leave it
replace-game = Start another game?
    .about = You have a game under way. It will wait for you on the start screen, under “Your games”.
    .confirm = Yes, start another
    .cancel = No, not now
ending = The game is over
    .won = You won, { $who }!
ending-again = Another game
ending-review = Go over the game
ending-seed = This game's number is { $seed }. With the same number, the deal and the dice repeat.
how-drawn = Touch the board to make your move.
error-drawing = The draw function of this game has to give one SVG picture as text. It went wrong here: { $cause }
error-no-such-tab = This game does not have that screen.
the-book = Read the book
booklet = Rules to print
how-plain = Pick one.
as-is = { $text }

## Odds

odds = Odds
odds-exactly = Exactly { $fraction }

## Cards and secrets

cards = Cards
    .short = Cards
    .of = { $who }'s cards
    .whose = Whose cards to look at
    .any-time = You can play, trade or discard a card at any time, even in someone else's turn.
    .over = The game is over, so no more cards can be played.
    .watching = { $who } is a bot, and plays its own cards. You can see them because you are only watching.
    .bot = { $who } is a bot, and keeps its hand secret, as you do.
reveal = I'm { $who }: show me
    .about = This is only for { $who } to see. Everyone else, look away!

## A map

map = The map. Arrow keys move it, + and - zoom, and 0 shows all of it.
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole map

## Rules and notices

rules-index = Sections
rule-reason = Why we decided this
    .house = What changes at your table
close = Close
fault = Something went wrong on our side, and that did not work. Your game is safe, and you can carry on.
error-screen = There is no screen called { $value }. Choose from: { $valid }.

## In a notebook

folded-answer = See the answer
cited = { $count ->
    [one] Rule: { $rules }.
   *[other] Rules: { $rules }.
}
controls-still = Run the notebook to step through this game.
odds-none = There are no odds to work out just now. They appear when a player has a risk to weigh up.
