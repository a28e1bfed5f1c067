path-fine = The fine points
path-expansions = The expansions
