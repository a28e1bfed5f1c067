# A rule's `.title`, its facts, and the `.reason` for what is not the rulebook's own word.

rule-goal =
    .title = The goal
    .alive = Your goal is to get off your table alive: either the marker reaches the police badge and you are rescued, or you escape in the blackout.
    .sets = Collecting sets of matching spheres is the only way to move the marker towards the blackout and the badge.
rule-setup =
    .title = Setting up
    .mix = To set up, mix all the tokens face down in one pile.
    .table = Each player takes a table with a whole dummy, puts its 5 saws on their bases and keeps 3 motor tokens beside it.
    .deal = Each player starts the game by drawing { $house_hand_size } tokens.
    .marker = { $start ->
        [0] The marker starts on the middle square of the meter.
       *[other] The marker starts { $start } squares from the badge.
    }
    .die = One ordinary die, with 6 sides, is all that the whole table needs.
rule-components =
    .title = The pieces
    .players = The game is for 2 to 6 players, and cannot be played alone.
    .tokens = { $own ->
        [1] There are { $tokens } tokens: { $red } red, { $blue } blue, { $green } green and { $yellow } yellow spheres, with jokers ({ $jokers }), saw tokens ({ $saws }) and clocks ({ $clocks }).
       *[0] There are { $tokens } tokens: { $spheres } spheres in each of 4 colours, { $jokers } jokers, { $saws } saw tokens and { $clocks } clocks.
    }
    .meter = The meter has { $squares } squares, with the badge at one end, the gears at the other, and { $fewestDice } to { $mostDice } dice on each of the rest.
    .blackout = Counting from the { $start ->
        [0] middle
       *[other] starting square
    } towards the badge, the blackout is on square number { $blackout }.
    .advances = { $advances ->
        [0] The advances from base to red square are { $head-advances } for the head saw, { $left-arm-advances } for the left arm, { $right-arm-advances } for the right arm, { $left-leg-advances } for the left leg and { $right-leg-advances } for the right leg.
       *[other] A saw that starts on its base reaches its red square on advance number { $advances }.
    }
    .motors = { $own ->
        [1] The head motor drives the saw at { THINGS($headMotor) }; the arms motor, { THINGS($armsMotor) }; and the legs motor, { THINGS($legsMotor) }.
       *[0] One motor drives the head saw, one both arm saws and one both leg saws.
    }
    .faces = { $own ->
        [1] On the die, a 2 is { THINGS($face2) }, a 3 { THINGS($face3) }, a 4 { THINGS($face4) } and a 5 { THINGS($face5) }, as you see them.
       *[0] On the die, a 2 is the left arm, a 3 the right arm, a 4 the left leg and a 5 the right leg, as you see them.
    }
    .reason = { $own ->
        [1] The rulebook comes without its pieces and does not give these numbers. They come from your own file of pieces.
       *[0] The rulebook comes without its pieces and does not give these numbers. We chose them so that three careful players usually survive and every ending can happen. The rulebook speaks of two saws to a motor, but with 5 saws and 3 motors one has to drive only one. Alone, your one set a round would only cancel phase 7, so you could never win.
    }
rule-order =
    .title = Who goes when
    .together = There are no turns: everyone finishes one phase, in seat order, before the next phase begins.
    .phases = A round has 7 phases: swap tokens, suffer those that you kept, roll dice, draw, use your tokens, keep pairs and move the marker.
    .face-up = Hands are face up, so everyone can see everyone's tokens.
    .acting = When tokens act, everyone's sets go first, then everyone's saw tokens, and then everyone's clocks.
    .one-square = The marker moves one square at a time, and after each square you check whether the game ends for anyone.
    .reason = The rulebook has no turns and does not say who goes first. The order matters, because one square can end the game.
rule-corrections =
    .title = Correcting a followed game
    .correct = When the app follows a game at a real table, you can correct the marker, a saw, a motor or a hand so that the screen matches your board.
    .counts = A correction goes in the log like any other step, can be undone, and ends the game if it puts a piece on a square that would.
    .reason = This is part of the app and not of the rulebook. At a real table, pieces get knocked and steps get missed.

rule-refill-first =
    .title = Start with { SAY("word", $house_hand_size) }
    .refill = As a round begins, everyone draws until they have { $house_hand_size } tokens.
    .option = An option lets you start each round with only the tokens that you kept, which is much harder.
    .reason = Phase 1 talks about your five tokens, but phase 6 usually leaves you with fewer. If hands are not filled first, the game is much harder to win.
rule-set =
    .title = Making a set
    .three = If you have 3 spheres of one colour in phase 1 or phase 5, you have a set.
    .move = When you hand in a set, move the marker 1 square towards the badge.
    .discard = With a set you discard your whole hand, so the saw tokens and clocks in it do no harm.
    .rest = After handing in a set you rest until the next round: you do not swap, roll or draw.
rule-set-each =
    .title = One set, one square
    .must = You must hand in a set as soon as you have one: you cannot save it for later, or swap first.
    .bigger = A set moves the marker only once, even if you have 4 or 5 spheres of its colour.
    .each = If several players have a set, each set moves the marker 1 square.
    .jokers = 3 jokers make a set by themselves, with no sphere at all.
    .escaped = If an earlier player's set lets you escape, you leave at once and your own set does not count.
    .reason = The rulebook makes sets compulsory in phase 5, but does not say whether they come before swaps in phase 1, or what a bigger one is worth.
rule-joker =
    .title = Jokers
    .wild = In a set, a joker counts as a sphere of any colour, unless you have attached it to one in phase 6.
rule-swap =
    .title = Swapping tokens
    .limit = In phase 1 you may discard as many tokens as there are dice on the marker's square, and no more.
    .any = You can swap any kind of token, so swapping is how you get rid of saw tokens and clocks.
    .none = You never have to swap: you may swap fewer tokens than the limit, or none at all.
rule-swap-limit =
    .title = The limit for the round
    .once = Count the dice on the marker's square once, as the round begins: that is everyone's limit, even if a set then moves the marker.
    .round = Each new round has a new limit, read from wherever the marker is by then.
    .later = The tokens that replace those that you swapped come in phase 4, after the dice.
    .reason = The rulebook does not say what happens if the marker moves during phase 1. This way the limit is the same for every player.

rule-kept-saw =
    .title = A saw token that you did not swap
    .advance = In phase 2, if you still hold a saw token, advance one of your own saws 1 square, whichever you pick.
rule-kept-clock =
    .title = A clock that you did not swap
    .move = In phase 2, if you still hold a clock, move the marker 1 square towards the gears.
rule-kept-each =
    .title = Every kept token counts
    .each = In phase 2 every saw token and every clock acts, so 2 clocks that you kept move the marker twice.
    .reason = The rulebook counts token by token in phase 5, but does not say so for phase 2. We made the two phases alike.
rule-kept-twice =
    .title = Kept tokens act twice
    .again = A saw token or clock that acts in phase 2 stays in your hand, so it acts again in phase 5.
    .option = An option makes a token spent once it has acted in phase 2: it stays in your hand until phase 6, and does nothing more.
    .reason = The rulebook discards used tokens only in phase 6, and in phase 5 it makes you use every token that you have.

rule-roll =
    .title = Rolling for swaps
    .each = In phase 3, roll the die once for each token that you swapped.
    .none = If you swapped no tokens, you roll no dice that round.
    .in-turn = Roll one die at a time, and deal with each roll before the next.
    .faces = A 1 advances your head saw 1 square, a 2 or a 3 an arm saw, and a 4 or a 5 a leg saw.
rule-six =
    .title = Rolling a 6
    .one = A 6 lets you do one thing, and not both: pull one of your saws back 1 square, or switch off one of your motors.
    .optional = You do not have to use a 6, but you cannot keep it for later.
    .own = In the usual game a 6 works only on your own table, so it can neither help nor harm another player.
    .base = A saw that is on its base cannot be pulled back any further.
rule-motor =
    .title = A motor that is off
    .stops = To switch a motor off, put a motor token on it: the next time that one of its saws should advance, the saw stays still.
    .on-again = A motor stops only one advance: then you take its token away, and it is on again.
rule-motor-any =
    .title = What a motor stops
    .any = A motor that is off stops an advance whether it comes from a die, a saw token or a rival.
    .lasts = A motor stays off from round to round, until it stops a saw.
    .twice = You cannot switch off a motor that is already off, so it never holds more than one token.
    .reason = The rulebook explains motors along with the dice, but lets them stop any result that moves their saws. It gives each player just three motor tokens.
rule-amputation =
    .title = Losing an arm or a leg
    .limb = When an arm or leg saw reaches its red square, your dummy loses that limb, but you stay in the game.
rule-finished-saw =
    .title = A saw that has cut
    .die = A saw on its red square never moves again, so a die that names it does nothing, and you do not roll again.
    .pick = You cannot pick a saw that has already cut when you use a saw token.
    .pull = You cannot pull back a saw that has already cut, so a lost limb never comes back.
    .motor = A die that names a saw that has already cut does not use up its motor's token.
    .escape = Once you have lost an arm or a leg, you can no longer escape in the blackout.
    .reason = The rulebook does not say what a saw does after it cuts. Its track ends there, and pulling it back would not mend the dummy.

rule-draw =
    .title = Drawing
    .five = In phase 4, everyone who is not resting draws until they have { $house_hand_size } tokens, which is the most that a hand holds.
rule-empty-pile =
    .title = When the pile runs out
    .mix = If you have to draw and the pile is empty, mix the discards face down to make a new pile.
    .reason = The rulebook does not say, and most games last long enough to use up the pile.

rule-saws =
    .title = Saw tokens
    .each = In phase 5, each saw token in your hand advances one of your own saws 1 square, whichever you pick.
    .different = With several saw tokens in phase 5, you must pick a different saw for each.
rule-spare-saws =
    .title = Too many saw tokens
    .repeat = In phase 2, as in phase 5, you cannot pick the same saw twice.
    .again = A saw that you picked in phase 2 can be picked again in phase 5.
    .extra = If you have more saw tokens than saws that you can pick, the extra tokens do nothing.
    .reason = The rulebook forbids repeats only in phase 5, and does not say what to do when no saw is left to pick.
rule-clocks =
    .title = Clocks
    .each = In phase 5, each clock in anyone's hand moves the marker 1 square towards the gears.

rule-keep-pairs =
    .title = Keeping pairs
    .pairs = In phase 6, you keep the spheres of each colour of which you have two or more.
    .singles = A sphere with no other of its colour is discarded in phase 6.
    .dangers = Every saw token and clock is discarded in phase 6, even a pair of them.
rule-attach-joker =
    .title = Attaching a joker
    .attach = In phase 6 you may attach a joker to a colour, and from then on it counts as a sphere of that colour.
    .fixed = A joker that is attached to a colour can never change to another.
rule-attach-limits =
    .title = When a joker can be attached
    .colour = You can attach a joker only to the colour of a sphere in your hand.
    .first = Attach jokers before you discard, so that a joker can save a sphere that has no pair.
    .loose = A joker that you do not attach is discarded in phase 6, even if you have two.
    .reason = The rulebook does not say whether a loose joker can be kept. If it could, nobody would ever attach one.

rule-tick =
    .title = Time passes
    .move = Every round ends with phase 7, in which the marker moves 1 square towards the gears, whatever else has happened.

rule-end-rescue =
    .title = Rescue
    .badge = If the marker reaches the police badge, everyone who is still on a table is rescued.
    .who = The police rescue you even if you have lost limbs, but not if you are already out of the game.
rule-end-gears =
    .title = The gears
    .gears = If the marker reaches the gears, the villain starts every saw, and everyone who is still on a table is out.
rule-end-beheaded =
    .title = Losing your head
    .head = If your head saw reaches its red square, your dummy loses its head and you are out of the game.
rule-end-escape =
    .title = Escape in the blackout
    .escape = If the marker is on the blackout square and all 5 of your saws are on their bases, you escape alive.
    .moved = You cannot escape while even one of your saws is off its base, until you pull it back.
rule-leaving =
    .title = Leaving the game
    .at-once = You escape the moment that you can, even while resting, and you cannot choose to stay.
    .together = All the players who can escape do so together, before the villain spares anyone.
    .go-on = When a player is out or escapes, the others play on, until nobody is left on a table.
    .hand = A player who is out or escapes discards their hand, and takes no more part in the game.
    .own = Each player has their own ending, so some may survive while others do not.
    .reason = The rulebook lists the endings, but does not say exactly when you escape or what the other players do next.
rule-round-cap =
    .title = A limit for bots
    .bots = A game with only bots is called off after { $rounds } rounds, and counts as unfinished.
    .people = A game with people in it has no limit on its rounds.
    .reason = One set a round cancels phase 7, so a game could go on and on, and bots never get tired.

rule-easy-trade =
    .title = Easy co-op: trading
    .trade = In easy co-op, each player may trade one token with another player in phase 5.
    .usual = Outside easy co-op, players cannot give or trade tokens at all.
rule-easy-clocks =
    .title = Easy co-op: clocks
    .one = In easy co-op, clocks move the marker only 1 square, however many there are.
rule-easy-limits =
    .title = Easy co-op: the details
    .agree = A trade happens only if both players agree to it.
    .first = Trades come before sets in phase 5, so the token that you get can complete one.
    .resting = A player who is resting cannot trade.
    .table = In easy co-op, the 1 square for clocks is for all the players together, once in phase 2 and once in phase 5.
    .reason = The rulebook does not say at what point in phase 5 you trade, and its 1 square could be for each player or for all of them. We chose what helps the players most.
rule-easy-once =
    .title = Easy co-op: one trade each
    .once = You can trade only once a round, whether you made the offer or accepted it.
    .offer = In seat order, each player may make one offer, and gets no second try if it is turned down.
    .reason = The rulebook lets each player exchange one token. Accepting an offer exchanges one too.
rule-last-one =
    .title = Last one lives
    .attack = In “Last one lives”, you may use a 6 to advance one of a rival's saws 1 square.
    .resting = In “Last one lives”, you can attack a rival even while they are resting.
    .spared = In “Last one lives”, when only one player is left on a table, the villain spares them.
    .others = In “Last one lives”, the rescue, the blackout and the gears still end the game as usual.
rule-no-jokers =
    .title = Harder: no jokers
    .out = For a harder game, take the jokers out.
rule-bigger-sets =
    .title = Harder: bigger sets
    .size = For a harder game, make a set need 4 or 5 spheres of one colour.
rule-no-blackout =
    .title = Harder: no blackout
    .ignore = For a harder game, ignore the blackout square, so that nobody can escape.
