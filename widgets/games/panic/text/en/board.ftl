## The start screen

note-stand-ins = The rulebook comes without its pieces, so their numbers are our stand-ins: we chose them ourselves.
note-theme = Teachers and parents: this is a horror game about saws, shown here with wooden dummies and no blood.

option-mode = Variant
    .about = Easy co-op adds trades and weakens clocks. In “Last one lives”, you can attack each other.
    .is-normal = Normal
    .is-easy = Easy co-op
    .is-last = Last one lives
option-jokers = Jokers
    .about = Without jokers, sets are harder to make.
    .is-true = With
    .is-false = Without
option-set_size = Spheres in a set
    .about = Bigger sets are almost impossible with our pieces.
    .is-3 = 3
    .is-4 = 4
    .is-5 = 5
option-blackout = Blackout
    .about = Without the blackout square nobody can escape. But everyone stays to help, so it is not always harder.
    .is-true = With
    .is-false = Without
option-refill_first = Draw up to { $house_hand_size } as a round begins
    .about = The rulebook is not clear here. Our ruling is yes.
    .is-true = Yes
    .is-false = No
option-kept_twice = Kept saw tokens and clocks act twice
    .about = The rulebook is not clear here. Our ruling is yes.
    .is-true = Yes
    .is-false = No

## The table

meter-badge = Badge
meter-blackout = Blackout
meter-gears = Gears
meter-label = The meter. Squares to the badge: { $badge }. Squares to the gears: { $gears }.
seat-resting = Resting
supply-pile = Pile
supply-discards = Discards
supply-die = Die
piece-saw = { $saw ->
       *[head] Head saw
        [left-arm] Left arm saw
        [right-arm] Right arm saw
        [left-leg] Left leg saw
        [right-leg] Right leg saw
    }. Squares to red: { $distance }.
piece-motor = { $motor ->
       *[head] Head motor
        [arms] Arms motor
        [legs] Legs motor
    }: { $off ->
        [1] off
       *[0] on
    }.
described-hand = { $count ->
    [0] { $who } holds no tokens.
   *[other] { $who } holds { THINGS($tokens) }.
}
described-saws = { $moved ->
    [0] Every saw is at its base.
    [4] The other saw is at its base.
    [5] No saw is at its base.
   *[other] The other saws are at their bases.
}
described-dice = Rolled this round: { $faces }.

## How to make each choice

how-ask-swap = Touch the tokens that you want to get rid of.
how-ask-saw = Touch one of the lit tracks on your table.
how-ask-six = Touch a lit track or motor.
    .pass = Don't use the 6
how-ask-last-six = Touch a track or a motor of yours, or attack by touching a rival's track.
    .headline = { $who }, what will you do with your 6?
    .pass = Don't use the 6
choose-table = See { $name }
how-ask-attach = Touch a sphere of the colour that you want.
    .pass = Don't attach it
how-ask-trade = Touch one of your tokens, and then the one that you want.
    .giving = You give { THINGS($tokens) }. Now touch the token that you want, in another hand.
    .taking = You ask { $other } for { THINGS($tokens) }. Now touch the token that you give.
    .pass = No trade
how-ask-accept = The trade only happens if you say yes.
choose-swap = { $count ->
    [0] Swap nothing
    [one] Swap 1 token
   *[other] Swap { $count } tokens
}
choose-accept = Yes, trade
choose-decline = No, thanks

## Experiments

question-harder = What does each of Panic's harder options cost?
question-panic-rulings = Do our rulings matter in Panic?
question-panic-players = How does Panic change with more players?
