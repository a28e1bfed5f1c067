# A rule's statement, its `.title`, and the `.reason` for what is not the rulebook's own word.

rule-goal = Get off your table alive. Everyone still in the game is rescued if the marker reaches the police badge. You can also escape by yourself when the marker is on the blackout square and all your saws are on their bases. Sets of matching spheres move the marker your way.
    .title = The goal
rule-setup = Mix the tokens face down. Each player takes a table with a whole dummy, puts the 5 saws on their bases, keeps 3 motor tokens beside it and draws 5 tokens. Put the marker on the middle square of the meter, and have one die ready.
    .title = Setting up
rule-components = { $own ->
        [1] The game is for 2 to 6 players. There are { $tokens } tokens. Red spheres: { $red }. Blue: { $blue }. Green: { $green }. Yellow: { $yellow }. Jokers: { $jokers }. Saw tokens: { $saws }. Clocks: { $clocks }. The meter has { $squares } squares. The fewest dice on a square is { $fewestDice }, and the most is { $mostDice }. The blackout is on square { $blackout } from the middle, towards the badge. A saw reaches red on advance number { $advances }. The head motor drives the saw at { THINGS($headMotor) }; the arms motor, { THINGS($armsMotor) }; and the legs motor, { THINGS($legsMotor) }. A 2 is { THINGS($face2) }, a 3 { THINGS($face3) }, a 4 { THINGS($face4) } and a 5 { THINGS($face5) }, as you see them.
       *[0] The game is for 2 to 6 players. There are { $tokens } tokens: { $spheres } spheres in each of 4 colours, { $jokers } jokers, { $saws } saw tokens and { $clocks } clocks. The meter has { $squares } squares. Those between the badge and the gears show { $fewestDice } to { $mostDice } dice, and the blackout is { $blackout } squares from the middle, towards the badge. A saw reaches red in { $advances } advances. One motor drives the head saw, one both arm saws and one both leg saws. A 2 is the left arm, a 3 the right arm, a 4 the left leg and a 5 the right leg, as you see them.
    }
    .title = The pieces
    .reason = { $own ->
        [1] The rulebook comes without its pieces and does not give these numbers. They come from your own file of pieces.
       *[0] The rulebook comes without its pieces and does not give these numbers. We chose them so that three careful players usually survive and every ending can happen. The rulebook speaks of two saws to a motor, but with 5 saws and 3 motors one has to drive only one. Alone, your one set a round would only cancel phase 7, so you could never win.
    }
rule-order = Hands are face up. Everyone finishes one phase, in seat order, before the next begins. When tokens act, everyone's sets go first, then everyone's saw tokens, then everyone's clocks. The marker moves one square at a time, and after each change you check for an ending.
    .title = Who goes when
    .reason = The rulebook has no turns and does not say who goes first. The order matters, because one square can end the game.
rule-corrections = When the app follows a game at a real table, you can correct the marker or a saw so that the screen matches your board. The correction goes in the log, and can be undone. If it puts a piece on a square that ends something, that happens as usual.
    .title = Correcting a followed game
    .reason = This is part of the app and not of the rulebook. At a real table, pieces get knocked and steps get missed.

rule-refill-first = As a round begins, everyone draws until they have 5 tokens. You can switch this off in the options.
    .title = Start with five
    .reason = Phase 1 talks about your five tokens, but phase 6 usually leaves you with fewer. If hands are not filled first, the game is much harder to win.
rule-set = If you have 3 spheres of one colour (4 or 5 in harder games) in phase 1 or phase 5, you have a set. Hand it in and discard your other tokens, which do you no harm. Move the marker 1 square towards the badge, then rest until the next round.
    .title = Making a set
rule-set-each = You must hand in a set if you have one, and sets are looked for before anyone swaps. Each player's set moves the marker once, even if it has spheres to spare. Jokers can make a set by themselves. If you escape before your turn comes, your set does not count.
    .title = One set, one square
    .reason = The rulebook makes sets compulsory in phase 5, but does not say whether they come before swaps in phase 1, or what a bigger one is worth.
rule-joker = When you make a set, a joker counts as a sphere of any colour, unless it is already attached to one.
    .title = Jokers
rule-swap = In phase 1 you may discard tokens that you do not want: at most as many as the dice on the marker's square. You may also swap none.
    .title = Swapping tokens
rule-swap-limit = Count the dice on the marker's square once, as the round begins. That is everyone's limit, even if a set then moves the marker. The new tokens come in phase 4.
    .title = The limit for the round
    .reason = The rulebook does not say what happens if the marker moves during phase 1. This way the limit is the same for every player.

rule-kept-saw = In phase 2, if you still hold a saw token, advance one of your own saws 1 square. You pick which.
    .title = A saw token that you did not swap
rule-kept-clock = In phase 2, if you still hold a clock, move the marker 1 square towards the gears.
    .title = A clock that you did not swap
rule-kept-each = In phase 2 every saw token and every clock acts. Two clocks move the marker twice.
    .title = Every kept token counts
    .reason = The rulebook counts token by token in phase 5, but does not say so for phase 2. We made the two phases alike.
rule-kept-twice = A token that acts in phase 2 stays in your hand, so it acts again in phase 5. If you switch this off in the options, it stays in your hand until phase 6, but it is spent and does nothing more.
    .title = Kept tokens act twice
    .reason = The rulebook discards used tokens only in phase 6, and in phase 5 it makes you use every token that you have.

rule-roll = In phase 3, roll one die for each token that you swapped, and deal with each roll before the next. A 1 advances your head saw, a 2 or a 3 an arm saw, and a 4 or a 5 a leg saw.
    .title = Rolling for swaps
rule-six = A 6 lets you do one of these things, if you like: pull one of your saws back 1 square, or switch off one of your motors. In “Last one lives”, you may advance a rival's saw instead.
    .title = Rolling a 6
rule-motor = To switch a motor off, put a motor token on it. The next time that one of its saws should advance, the saw stays where it is and you take the token away: the motor is on again.
    .title = A motor that is off
rule-motor-any = A motor that is off stops an advance whether it comes from a die, a saw token or a rival. It stays off from round to round until it is needed. You cannot switch it off twice over.
    .title = What a motor stops
    .reason = The rulebook explains motors along with the dice, but lets them stop any result that moves their saws. It gives each player just three motor tokens.
rule-amputation = When an arm or leg saw reaches its red square, your dummy loses that limb. You stay in the game.
    .title = Losing an arm or a leg
rule-finished-saw = A saw on its red square never moves again. You cannot pick it or pull it back. A die that names it does nothing, and does not use up a motor. So once you lose a limb, you cannot escape.
    .title = A saw that has cut
    .reason = The rulebook does not say what a saw does after it cuts. Its track ends there, and pulling it back would not mend the dummy.

rule-draw = In phase 4, everyone who is not resting draws until they have 5 tokens.
    .title = Drawing
rule-empty-pile = If you have to draw and the pile is empty, mix the discards face down to make a new pile.
    .title = When the pile runs out
    .reason = The rulebook does not say, and most games last long enough to use up the pile.

rule-saws = In phase 5, after sets, advance one of your saws for each saw token in your hand. You pick them, but never the same saw twice.
    .title = Saw tokens
rule-spare-saws = You cannot pick the same saw twice in phase 2 either. If you have more saw tokens than saws that you can pick, the extra tokens do nothing.
    .title = Too many saw tokens
    .reason = The rulebook forbids repeats only in phase 5, and does not say what to do when no saw is left to pick.
rule-clocks = In phase 5, after saw tokens, move the marker 1 square towards the gears for each clock in every hand.
    .title = Clocks

rule-keep-pairs = In phase 6, keep only tokens of which you have two or more in one colour. Discard the rest, and every saw token and clock.
    .title = Keeping pairs
rule-attach-joker = In phase 6 you may attach a joker to a colour. From then on it is that colour, and you cannot change it.
    .title = Attaching a joker
rule-attach-limits = Attach jokers before you discard, and only to the colour of a sphere in your hand. A joker that you do not attach is discarded.
    .title = When a joker can be attached
    .reason = The rulebook does not say whether a loose joker can be kept. If it could, nobody would ever attach one.

rule-tick = In phase 7, move the marker 1 square towards the gears. Then a new round begins.
    .title = Time passes

rule-end-rescue = If the marker reaches the police badge, everyone who is still on a table is rescued.
    .title = Rescue
rule-end-gears = If the marker reaches the gears, the villain starts every saw. Everyone who is still on a table is out.
    .title = The gears
rule-end-beheaded = If your head saw reaches its red square, your dummy loses its head and you are out of the game.
    .title = Losing your head
rule-end-escape = If the marker is on the blackout square and all 5 of your saws are on their bases, you escape alive.
    .title = Escape in the blackout
rule-leaving = You escape the moment that you can, even while resting. All who can escape do so together, before anyone is spared. A player who is out or escapes discards their hand and the others play on, until nobody is left. Each player has their own ending.
    .title = Leaving the game
    .reason = The rulebook lists the endings, but does not say exactly when you escape or what the other players do next.
rule-round-cap = A game with only bots is called off after { $rounds } rounds, and counts as unfinished. A game with people in it has no limit.
    .title = A limit for bots
    .reason = One set a round cancels phase 7, so a game could go on and on, and bots never get tired.

rule-easy-trade = In easy co-op, each player may trade one token with another player in phase 5.
    .title = Easy co-op: trading
rule-easy-clocks = In easy co-op, clocks move the marker only 1 square, however many there are.
    .title = Easy co-op: clocks
rule-easy-limits = Trades come before sets, and both players must agree. Resting players do not trade. The 1 square for clocks is for all the players together: once in phase 2 and once in phase 5.
    .title = Easy co-op: the details
    .reason = The rulebook does not say at what point in phase 5 you trade, and its 1 square could be for each player or for all of them. We chose what helps the players most.
rule-easy-once = In seat order, each player may make one offer. Once you have traded, whether you offered or accepted, you cannot trade again that round.
    .title = Easy co-op: one trade each
    .reason = The rulebook lets each player exchange one token. Accepting an offer exchanges one too.
rule-last-one = In “Last one lives”, you may use a 6 to advance a rival's saw, even if that rival is resting. When only one player is left on a table, the villain spares them. All the other endings still count.
    .title = Last one lives
rule-no-jokers = For a harder game, take the jokers out.
    .title = Harder: no jokers
rule-bigger-sets = For a harder game, make a set need 4 or 5 spheres of one colour.
    .title = Harder: bigger sets
rule-no-blackout = For a harder game, ignore the blackout square, so that nobody can escape.
    .title = Harder: no blackout
