title = The Ladder
    .name = The Ladder
    .edition = A game of our own
    .about = Two players race up a ladder.
    .credit = We made it up for the tests.
# Overrides the shared text.
phase-play = Turn
    .about = Climb or leap.
# Overrides the shared text.
opening = Be the first to reach rung 10.
    .why = Whoever gets there is crowned.
ending-crowned = Crowned
    .about = Got to the top first.
ending-beaten = Beaten
    .about = Was still on the way up.

rule-goal = The first player to reach rung 10 wins the crown.
    .title = The crown
rule-move = On your turn, climb 2 rungs or leap.
    .title = Your turn
rule-leap = To leap, roll the die. If it is even, go up that many rungs. If it is odd, stay where you are, or go down 1 on a slippery ladder.
    .title = Leaping

ask-move = { $who }, will you climb or leap?
climb = { $who } climbs to rung { $rung }.
    .why = Climbing is always 2 rungs.
dare = { $who } decides to leap.
    .why = It may gain up to 6 rungs, or none.
leap = { $who } rolls a { $face } and ends up on rung { $rung }.
    .why = Only an even roll takes you up.
crown = { $who } is crowned.
    .why = The first to the top wins.
