piece-climb = Climb
piece-leap = Leap
how-move = Touch one of the two.
option-slippery = Slippery ladder
    .about = An odd roll takes you down 1 rung.
    .is-false = No
    .is-true = Yes
sitter-chaser = Chasing bot
# Overrides the shared text.
settings-bots = A chasing bot leaps when it is behind. A random bot picks any move.
# Overrides the shared text.
hint = Hint
    .from = Playing as { $who }, the chasing bot says:
about-guide = Whose turn it is, and what to do.
about-followed = Enter each real roll, and the app explains it.
about-print = A player aid and the rules.
question-ladder-slippery = Does a slippery ladder take longer?
