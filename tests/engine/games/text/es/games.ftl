pig-turn = Le toca a { $who }.
    .why = Se juega por turnos.
pig-roll = { $who } saca un { $face } y arriesga { $points }.
    .why = Cada tirada suma puntos al turno, pero un 1 los pierde.
pig-ask = { $who }, ¿vuelves a tirar o te plantas?
pig-hold = { $who } se planta y tiene { $points } a salvo.
    .why = Los puntos guardados no se pierden.
pig-win = Gana { $who }.
    .why = Ya tiene puntos suficientes.

alley-deal = { $who } roba: { $card }.
    .why = Todos reciben una carta.
alley-covered = { $who } tiene un secreto.
    .why = Las cartas están ocultas.
alley-step = { $who } sigue adelante.
    .why = El callejón es largo.
alley-ask = { $who }, ¿y ahora?
ending-dead = Fuera
