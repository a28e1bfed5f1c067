path-fine = Los detalles
path-variants = Variantes
