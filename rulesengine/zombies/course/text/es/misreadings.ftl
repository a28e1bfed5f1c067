# The mistake's name, and `.truth`, which puts it right.

misreading-chase-the-active-player = Mandar a los zombis tras quien tiene el turno
    .truth = Persiguen a quien juega después.
misreading-zombies-stand-still = Olvidarse de mover a los zombis
    .truth = Al final de cada turno se mueven los 3 más cercanos al siguiente jugador.
