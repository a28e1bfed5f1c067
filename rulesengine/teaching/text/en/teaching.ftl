referee = Be the referee. Go through these steps: does one of them break a rule?
    .none = There is no mistake.
path-start = Enough to play
