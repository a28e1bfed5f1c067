path-fine = Los detalles
path-expansions = Las expansiones
