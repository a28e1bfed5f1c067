## The comments in an owner's components file

parts = { $own ->
    [1] These are your own pieces.
   *[0] The rulebook comes without its pieces, so the numbers that we print here are our stand-ins, not the author's.
}
parts-tokens = How many tokens there are of each kind, from 0 to 99: spheres of four colours, jokers, saw tokens and clocks. Not counting jokers, you need at least 30.
parts-meter = The meter.
    .dice = The dice on each square between the badge and the gears, starting at the badge: from 1 to 5 on each of 3 to 21 squares. The marker starts in the middle. If yours starts elsewhere, or the number of squares is even, add a line such as start = 5, counting from the badge.
    .blackout = How many squares the blackout is from the start, towards the badge.
parts-saws = The saws.
    .advances = How many advances take a saw from its base to the red square, from 1 to 8. If the tracks differ, give all five: | advances = {"{"} head = 5, left-arm = 3, right-arm = 3, left-leg = 4, right-leg = 4 {"}"}
    .faces = The saw that each face of the die moves, from 1 to 5. The rulebook gives 1 to the head, 2 and 3 to the arms, and 4 and 5 to the legs. You can swap left and right.
parts-motors = The saws that each motor drives. Every saw has exactly one motor.

## What may be wrong with it

parts-too-few = There are too few tokens: { $count }, not counting jokers. It takes { $least } to deal to a full table.
parts-no-set = No colour has 3 spheres, so nobody could make a set without jokers.
parts-no-middle = The meter has { $count } squares with dice, so it has no middle. Say where the marker starts, counting from the badge, with a line such as start = 2.
parts-each-saw = The { saw-name } ({ $saw }) has to appear exactly once here. Times that it appears: { $count }.

thing-head = the head
thing-left-arm = the left arm
thing-right-arm = the right arm
thing-left-leg = the left leg
thing-right-leg = the right leg
