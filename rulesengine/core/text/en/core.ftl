## Where a game stands, and where a rule comes from

game-place = { $round ->
    [0] { $title } · { $phase }
   *[other] { $title } · Round { $round } · { $phase }
}
round-name = { $round ->
    [0] Setup
   *[other] Round { $round }
}
phase-setup = Setup
origin-rulebook = rulebook
    .about = The game's rulebook says this.
origin-ruling = our ruling
    .about = The rulebook leaves this open, so we decided it. It is not the author's word.
origin-box = published game
    .about = The rulebook does not give these figures, so they come from the published game.
origin-house = house rule
    .about = Your table has changed a figure in this rule, so it is not the usual one.
origin-own = your pieces
    .about = This comes from your own file of pieces.
origin-app = Paso a paso
origin-stand-in = our stand-in
    .about = The rulebook does not provide this, so we made our own. It is not the author's.
no-rows = Nothing has happened yet. game.next() plays one step.
default-components = This example uses our pieces, not yours.
plain-true = Yes
plain-false = No
quoted = “{ $text }”

## For a game that has no words of its own for these

opening = The game is about to begin.
phase-play = Play
# The arguments are the title of the entry's rule, in each language.
outdated = { "en" ->
        [es] { $es }.
       *[en] { $en }.
    }
    .why = This step was saved by an older Paso a paso, so its details cannot be told.
ending-won = Won
ending-lost = Lost
ending-unfinished = Unfinished
    .about = The game was called off because it went on too long.

## Refusals that fit any game

refuse-action = { $value } is not one of the things that { $who } can do right now.
refuse-no-action = A bot has to return one of choice.options.
refuse-outcome = { $value } cannot come up here. It has to be one of these: { $valid }.

## Errors

error-game = There is no game called { $value }. Choose from: { $valid }.
error-language = There is no language called { $value }. Choose from: { $valid }.
error-players = This game is for { $least } to { $most } players, not { $value }.
error-name = { $value } will not work as a name: use 1 to { $most } characters, on one line.
    .illegible = { $value } will not work as a name, because it cannot be seen or drawn.
error-same-name = Two players are called { $value }. Give each player a different name.
error-bot = There is no bot called { $value }. Choose from: { $valid }.
error-bot-count = The list of bots needs one item for each of the { $seats } players, and it has { $bots }. Write None where a person sits.
error-needs-bots = A simulation needs a bot in every seat. Choose from: { $valid }.
error-option = There is no option called { $value }. Choose from: { $valid }.
error-option-value = The option { $name } cannot be { $value }. Choose from: { $valid }.
error-option-range = The option { $name } must be a whole number from { $least } to { $most }, not { $value }.
error-option-subset = The option { $name } cannot include { $value }. Choose any of these, with commas between them: { $valid }.
error-lesson = There is no lesson called { $value }. Choose from: { $valid }.
error-kind = There is no kind of exercise called { $value }. Choose from: { $valid }.
error-practise = There are no exercises about { $value }. The nearest rules that have them are: { $valid }.
error-worksheet = There are no questions on paper about { $value }. The nearest rules that have them are: { $valid }.
error-no-exercise = No exercise of the kind { $kind } is about { $rule }. Leave one of the two out.
error-number = { $name } must be a whole number from { $least } to { $most }, not { $value }.
error-type = A value of type { $wanted } is needed here, not { $value }.
error-target = { $value } is not a phase or a rule id of this game. Its phases are: { $valid }.
error-answer = { $value } is not the kind of answer that is needed now. One that would do is { $example }.
error-not-asked = The game is not waiting for an answer, so it cannot use { $value }.
error-more-answers = That answer is not enough: the same step needs another roll, draw or choice. Give them all together.
error-position = That position cannot occur in this game. Check its field { $part }.
error-read-only = { $name } can be read and observed, but not set to { $value }.
error-keyword = { $value } is not an argument of { $name }. Choose from: { $valid }.
error-no-components = The game { $game } has no pieces that you can change.
error-no-corrections = Only a followed game that is not over yet can be corrected.
error-bot-action = The bot { $bot } answered { $value } for { $who }, in the game with seed { $seed }, and the rules do not allow that.
error-workers = Give either workers or executor, not both.
error-unsendable = This game or one of its bots cannot be sent to another process ({ $cause }). Define it in a module of its own, or use threads or Dask.
error-worker-lost = A worker stopped before it had finished its games. It may have run out of memory.
error-text = This part of the text cannot be read: { $value }. Write each message as key = text.
error-no-exercises = The game { $game } has no exercises. Give its Box some misreadings.
    .paper = The game { $game } has no questions for a worksheet. The exercises of a game of your own are answered on the screen.
error-game-name = The name { $value } cannot go in a link. Use small letters, digits and hyphens, and put the real name in the message title.
error-game-twice = There is already a game called { $value }. Give yours another name.
error-misread-rule = A misreading is about the rule { $value }, which this game does not have. Choose from: { $valid }.
error-no-choice = No choice is waiting right now. game.end() plays on until a person has to choose; bots=None seats people everywhere.
    .over = The game is over, so no choice is waiting. game.back() goes back one step.
error-rule = There is no rule with the id { $value }. The nearest are: { $valid }.
error-cell-bot = { $value } is defined in a notebook or a console, and here a new process cannot see what is defined there. Move it to a .py file and import it, or leave workers at 1.

## Warnings

warning-until = The game ended before { $rule } applied.
    .example = { warning-until } Game.example("{ $rule }") gives a game in which it does.
warning-draw = The draw for { $rule } could not be { $wanted }, which came next in draws. It was { $drawn } instead.

## House rules

house-change = { $name }: { $value } (usually { $usual }).
house-in-force = With house rules. { $changes }
house-reason = Your table has changed it. { $changes }
house-not-shown = { $count ->
    [one] This shows the usual rule, not your house rule.
   *[other] This shows the usual rules, not your house rules.
}
