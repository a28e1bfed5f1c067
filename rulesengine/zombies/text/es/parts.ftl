## The comments in an owner's components file. A bar starts a new line.

parts = z1 es el juego base, y de z2 a z6 son las expansiones. Las losetas (tiles) están como las anotaron los aficionados, con una suposición nuestra donde falta el plano. Las cartas (cards) son nuestras. | Un plano (layout) son las 3 por 3 casillas de una loseta, por filas: arriba/centro/abajo. | r = calle o terreno abierto | B = casilla de un edificio con nombre | D = una B con puerta a la calle de al lado | . = casilla que nadie puede pisar | Un lado es una salida si su casilla del medio es una r. Una loseta de conexión se une a la ciudad por abajo. | Pon 0 copias (copies) para quitar una loseta o una carta. Una calle lleva un zombi por salida, y el terreno abierto lleva 4, así que solo las losetas con nombre indican zombis (zombies), vidas (lives) y balas (bullets).
parts-cards = Cuántas copias hay de cada carta.

## What may be wrong with it

parts-layout = { $value } no es un plano. Escribe tres filas de tres letras, separadas por /, como en "BDB/rrr/.r.". Las letras son r, B, D y el punto.
    .door = En { $value } hay una puerta (D) que no da a ninguna parte. Necesita al lado una casilla de calle (r), en la misma loseta.
    .exit = { $value } no tiene ninguna salida, así que la loseta nunca se podría colocar. Pon una r en el medio de un lado.
    .centre = En { $value } nadie puede pisar la casilla central, y ahí es donde aparecen los zombis nuevos.
    .apart = En { $value } hay casillas a las que no se llega desde las demás. Une las calles y ponle una puerta (D) a cada edificio.
    .building = { $value } tiene un edificio (B o D), y solo puede tenerlo una loseta con nombre.
    .four-exits = { $value } necesita una salida en cada uno de los 4 lados, porque la ciudad se construye alrededor de esta loseta o siempre debe tener lugar para ella.
    .connection = { $value } es de una loseta de conexión, que tiene salidas arriba y abajo, y en ningún otro lado.
parts-counters = Esta loseta lleva { $count } entre vidas y balas. Va una en cada casilla, y solo caben { $squares }.
parts-pile = Estas losetas suman { $count }, y tienen que ser entre { $least } y { $most }.
parts-few-cards = Estas cartas suman { $count }, y este mazo necesita al menos { $least }.
