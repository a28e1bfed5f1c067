# The mistake's name, and `.truth`, which puts it right.

misreading-same-saw-twice = Picking the same saw twice
    .truth = Each saw token has to advance a different saw.
misreading-one-saw-for-all = Moving one saw for all your saw tokens
    .truth = Every saw token advances a saw.
