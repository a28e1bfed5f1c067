title = Panic on the Table
    .name = Panic on the Table
    .edition = A fan game, with our own pieces
    .about = A villain has tied each wooden dummy to a table with five saws, and one of them is yours. Collect spheres of one colour to bring the police before time runs out, or slip away when the lights go out.
    .credit = Panic on the Table is a fan print-and-play game, shared on a Spanish forum by an unnamed author.

## Phases, and the other headings of the Rules screen

# Overrides the shared text.
phase-setup = Setup
    .about = What you are trying to do, and how the game is set up.
phase-swap = Swap
    .about = Fill your hand, hand in a set if you have one, and get rid of tokens that you do not want.
phase-kept = Kept tokens
    .about = The saw tokens and clocks that you did not swap do their harm.
phase-dice = Dice
    .about = Swapping has a price: one die for each token.
phase-draw = Draw
    .about = New tokens take the place of the ones you swapped.
phase-resolve = Resolve
    .about = Your tokens act: first sets (as in phase 1), then saw tokens, then clocks.
phase-keep = Keep
    .about = Pairs stay for the next round, and everything else goes.
phase-meter = Meter
    .about = Time passes, and the villain gets closer.
phase-endings = Endings
    .about = Each player has an ending of their own.
phase-variants = Variants
    .about = Ways to make the game kinder, meaner or harder.

## Endings

ending-rescued = Rescued
    .about = The police arrived in time.
ending-escaped = Escaped
    .about = Slipped away in the blackout.
ending-spared = Spared
    .about = The last one left, so the villain let them go.
ending-beheaded = Beheaded
    .about = The head saw reached its red square.
ending-gears = Out of time
    .about = The marker reached the gears, and every saw started at once.
# Overrides the shared text.
ending-unfinished = Unfinished
    .about = The game was called off because it went on too long.

## Pieces

saw-name = { $saw ->
   *[head] head saw
    [left-arm] left arm saw
    [right-arm] right arm saw
    [left-leg] left leg saw
    [right-leg] right leg saw
}
limb-name = { $saw ->
   *[head] head
    [left-arm] left arm
    [right-arm] right arm
    [left-leg] left leg
    [right-leg] right leg
}
motor-name = { $motor ->
   *[head] head motor
    [arms] arms motor
    [legs] legs motor
}
colour-name = { $colour ->
   *[red] red
    [blue] blue
    [green] green
    [yellow] yellow
}
ordinal = { $nth ->
   *[1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
}
squares = { $distance ->
    [one] 1 square
   *[other] { $distance } squares
}

thing-red = { $count ->
    [one] a red sphere
   *[other] { $count } red spheres
}
thing-blue = { $count ->
    [one] a blue sphere
   *[other] { $count } blue spheres
}
thing-green = { $count ->
    [one] a green sphere
   *[other] { $count } green spheres
}
thing-yellow = { $count ->
    [one] a yellow sphere
   *[other] { $count } yellow spheres
}
thing-joker = { $count ->
    [one] a joker
   *[other] { $count } jokers
}
joker-attached = { thing-joker } attached
thing-joker-red = { joker-attached } to red
thing-joker-blue = { joker-attached } to blue
thing-joker-green = { joker-attached } to green
thing-joker-yellow = { joker-attached } to yellow
thing-saw = { $count ->
    [one] a saw token
   *[other] { $count } saw tokens
}
thing-clock = { $count ->
    [one] a clock
   *[other] { $count } clocks
}
thing-spent-saw = { $count ->
    [one] a spent saw token
   *[other] { $count } spent saw tokens
}
thing-spent-clock = { $count ->
    [one] a spent clock
   *[other] { $count } spent clocks
}
