## The comments in an owner's components file. A bar starts a new line.

parts = z1 es el juego base, y de z2 a z6 son las expansiones. Las losetas (tiles) están como las anotaron los aficionados, con una suposición nuestra donde falta el plano. Las cartas (cards) son nuestras. | Un plano (layout) son las 3 por 3 casillas de una loseta, por filas: arriba/centro/abajo. | r = calle o terreno abierto | B = casilla de un edificio con nombre | D = una B con puerta a la calle de al lado | . = casilla que nadie puede pisar | Un lado es una salida si su casilla del medio es una r. Una loseta de conexión se une a la ciudad por abajo. | Pon 0 copias (copies) para quitar una loseta o una carta. Una calle lleva un zombi por salida, y el terreno abierto lleva 4, así que solo las losetas con nombre indican zombis (zombies), vidas (lives) y balas (bullets). | Para añadir una loseta, dale su propia línea, con un nombre (name). Si es una calle o terreno abierto, añade kind = "road" o kind = "open" y quita los tres últimos números: | museo = {"{"} name="Museo", layout="BDB/rrr/...", copies=1, zombies=3, lives=1, bullets=1 {"}"} | Para cambiarle el nombre a una carta, añadir una con un efecto (effect) o añadir una que se resuelve entre los jugadores (text): | cactus = {"{"} copies=2, name={"{"} es="Rastrillo", en="Rake" {"}"} {"}"} | pala = {"{"} copies=1, name="Pala", effect="weapon", amount=1, building="florist" {"}"} | niebla = {"{"} copies=2, name="Niebla", text="Nadie corre en esta ronda." {"}"} | Efectos para ti: weapon (arma) y speed (velocidad), que necesitan un edificio (building), lives (vidas), bullets (balas), roll (tirada), reroll (repetir la tirada) y stride (casillas). Con aim = "rival": bullets, roll, reroll, stride, push (empujar), lose-item (perder un objeto) y lose-card (perder una carta). Sobre una casilla: add (poner zombis), lure (moverlos) y remove (quitarlos). Una carta también puede llevar where = "street" (en la calle) o where = "building" (en un edificio).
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
parts-too-many = Aquí se añaden { $count } tipos nuevos, y el máximo es { $most }.
parts-id = { $value } no puede ir delante del signo =. Usa hasta { $most } letras sin tilde, cifras y guiones, y pon el nombre de verdad en name.
    .taken = En el juego ya hay algo que se llama { $id }. Elige otra palabra para poner delante del signo =.
parts-effect-or-text = Una carta tuya lleva un efecto (effect) o un texto (text), pero no las dos cosas.
parts-card-without =
    .amount = El efecto de esta carta no lleva cantidad, así que quítala.
    .building = Solo puede ser un objeto un arma, o una carta para ti con speed, lives, bullets o un texto. Quítale el edificio.
    .where = Un objeto que ya está en la mesa funciona en cualquier sitio, así que quita esto.
