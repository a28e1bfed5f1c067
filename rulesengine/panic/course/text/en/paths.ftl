path-fine = The fine points
path-variants = Variants
