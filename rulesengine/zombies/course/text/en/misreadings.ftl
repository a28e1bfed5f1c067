# The mistake's name, and `.truth`, which puts it right.

misreading-chase-the-active-player = Sending the zombies after the player whose turn it is
    .truth = They go after the player who comes next.
misreading-zombies-stand-still = Forgetting to move the zombies
    .truth = At the end of every turn, the 3 nearest to the next player move.
