# The turn guide, for people with real pieces. guide.toml says when each line shows.

guide-mix = Mix the tokens face down to make the pile.
guide-mix-no-jokers = Take the jokers out, and mix the other tokens face down to make the pile.
guide-table = Take a table. Put the dummy together, set the 5 saws on their bases and leave your motor tokens beside it.
guide-first-hand = Draw { $house_hand_size } tokens and lay them face up.
guide-marker = Put the marker { $start ->
    [0] on the middle square of the meter
   *[other] { $start } squares from the badge
}, and find a die.
guide-no-turns = There are no turns: everyone finishes a phase, in seat order, before the next begins.

guide-refill = Draw until you have { $house_hand_size } tokens.
guide-no-refill = Start with the tokens that you have. Do not draw yet.
guide-set-of-3 = With 3 spheres of one colour you have a set: discard your whole hand, move the marker 1 square towards the badge and rest until the next round.
guide-set-of-4 = With 4 spheres of one colour you have a set: discard your whole hand, move the marker 1 square towards the badge and rest until the next round.
guide-set-of-5 = With 5 spheres of one colour you have a set: discard your whole hand, move the marker 1 square towards the badge and rest until the next round.
guide-swap = No set? You may discard up to as many tokens as the dice on the marker's square.
guide-joker = A joker counts as any colour, unless it is attached to one.
guide-set-first = You must hand in a set, and before anyone swaps.
guide-swap-limit = Count the dice as the round begins. The limit stays, even if a set moves the marker.

guide-kept-saws = For each saw token that you still hold, advance a different saw of yours 1 square.
guide-kept-clocks = For each clock that you still hold, move the marker 1 square towards the gears.
guide-easy-clocks = If there are any clocks, move the marker towards the gears: just 1 square for the whole table.
guide-kept-twice = Do not discard these tokens yet: they act again in phase 5.
guide-kept-once = These tokens are now spent. They stay in your hand until phase 6, but do nothing more.

guide-roll = Roll one die for each token that you swapped, one at a time.
guide-faces = On a 1 to 5, advance the saw with that number 1 square.
guide-six = On a 6, you may pull one of your saws back 1 square or switch off one of your motors.
guide-six-last = On a 6, you may pull one of your saws back 1 square, switch off one of your motors or advance a rival's saw.
guide-motor = A motor that is off stops one advance. Then take its token away.
guide-finished-saw = A saw on its red square has cut, and never moves again.

guide-draw = Unless you are resting, draw until you have { $house_hand_size } tokens.
guide-empty-pile = If the pile runs out, mix the discards face down to make a new one.

guide-trade = You may trade one token with another player, if you both agree.
guide-set-again = If you have a set, hand it in as in phase 1 and rest.
guide-saws = For each saw token, advance a different saw of yours 1 square.
guide-clocks = For each clock, move the marker 1 square towards the gears.
guide-sets-before-harm = Everyone's sets go first, then all the saw tokens, then all the clocks.
guide-motor-any = A motor that is off also stops a saw token.
guide-one-trade = You trade only once a round, and not while resting.

guide-attach = You may attach each joker to the colour of a sphere in your hand. It stays that colour.
guide-keep = Keep the colours of which you have two or more tokens. Discard the rest.
guide-loose-joker = A joker that you do not attach is discarded.
guide-discard-dangers = Saw tokens and clocks always go, even in pairs.

guide-tick = Move the marker 1 square towards the gears, and begin a new round.
guide-tick-always = It moves every round, even if nobody had a clock.

guide-rescue = Bring the marker to the police badge: everyone still on a table is rescued.
guide-escape = You escape if the marker is on the blackout and your 5 saws are on their bases.
guide-spared = If you are the last one left on a table, the villain spares you.
guide-gears = Keep the marker away from the gears: there, everyone still on a table is out.
guide-head = If you lose your head, you are out. Without an arm or a leg, you play on.
guide-escape-at-once = You escape the moment that you can, even while resting. The others play on.
guide-no-blackout = In this game the blackout is an ordinary square: nobody can escape.
