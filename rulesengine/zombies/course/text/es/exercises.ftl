## What happens next?

exercise-take-off = Ana intenta despegar y saca un { $die }. ¿Qué pasa con cada jugador?
exercise-who-wins = Ana intenta despegar y saca un 6. ¿Qué pasa con los demás?
exercise-bullets-at-take-off = Ana intenta despegar y saca un { $die }. Gastará balas si eso le sirve. ¿Qué pasa?
exercise-steps-left = Ana empieza a moverse y va a la casilla de Luis por el camino más corto. ¿Cuánto más puede avanzar?
exercise-through-the-door = Ana empieza a moverse y va hasta la ficha por el camino más corto. ¿Cuánto más puede avanzar?
exercise-tile-to-tile = Ana empieza a moverse en el estacionamiento y va a la casilla de Luis por el camino más corto. ¿Cuánto más puede avanzar?
exercise-fight-and-walk-on = Ana empieza a moverse, va hasta el zombi por el camino más corto y saca un { $die }. ¿Cuánto más puede avanzar?
exercise-two-zombies = Ana entra en la casilla de los dos zombis y huirá en cuanto falle. Saca un { $first } y, si vuelve a tirar, un { $second }. ¿Cómo termina la lucha?
exercise-bullets = Ana entra en la casilla del zombi y saca un { $die }. Si puede, gasta justo las balas que necesita. ¿Con qué se queda?
exercise-after-a-miss = Ana empieza a moverse, va hasta el zombi y saca un { $die }. No tiene balas, y huye si puede. ¿Cómo queda todo?
exercise-starting-again = A Ana le queda una vida y saca un { $die } contra el zombi. Solo gasta balas si le alcanzan, y su objeto no es un arma. ¿Cómo queda todo?
exercise-guarded-counter = El zombi está encima de una bala. Ana va hasta allí y saca un { $die }; no gasta balas, y huye si puede. ¿Con qué se queda?
exercise-full-pockets = Ana va hasta la ficha y la descubre: es { $kind ->
        [life] una vida
       *[bullet] una bala
    }. ¿Cómo queda todo?
exercise-resting = Ana va a la casilla de Luis por el camino más corto y se detiene. Si tiene que luchar, saca un 4. ¿Con cuántas vidas termina?
exercise-resting-when-well = Ana se queda donde está durante todo su movimiento. ¿Con cuántas vidas termina?
exercise-two-weapons = Ana tiene dos armas en la mesa: { QUOTED($small) } suma 1 y { QUOTED($big) } suma 2. Saca un { $die } contra el zombi y solo gasta balas si las necesita. ¿Con qué se queda?
exercise-fill-your-hand = Es la fase de cartas de Ana, que no juega ni descarta ninguna. ¿Cuántas roba?
exercise-empty-deck = Es la fase de cartas de Ana. El mazo está vacío, hay muchos descartes y ella conserva sus cartas. ¿Cuántas roba?
exercise-card-after-the-roll = Ana entra en la casilla del zombi y saca un { $die }. Después, si puede, juega { QUOTED("steady-hand") }, que suma 2, y gasta las balas que aún necesite. ¿Con qué se queda?
exercise-a-rivals-card = Ana saca un { $die } contra el zombi, y Luis intenta jugar { QUOTED("banana-peel") }, que resta 2 a la tirada de un rival. Ana gasta las balas que necesite. ¿Con qué se queda?
exercise-who-is-chased = Termina el turno de Ana y después juega Luis. Cuando los zombis se muevan, y antes de que aparezcan otros, ¿a qué distancia estarán de Luis?
exercise-crowded-square = Termina el turno de Ana, y Luis, que juega después, tiene zombis alrededor. Cuando se muevan, y antes de que aparezcan otros, ¿a qué distancia estarán de él?
exercise-new-zombies = Ana terminó de moverse y después juega Luis. ¿Cuántos zombis hay en el mapa cuando empieza el turno de Luis?
exercise-new-street = Ana coloca la última loseta, { NAME($tile, form: "the") }, y se ponen sus zombis. ¿Cuántos hay entonces en todo el mapa?
exercise-new-building = Ana coloca la última loseta, { NAME($tile, form: "the") }. Tiene 1 salida e indica { tile-shows }. ¿Qué hay en todo el mapa después de poner sus piezas?
exercise-first-round = Empieza el turno de Ana en la primera ronda. Todas las losetas que roba encajan, y ella no camina ni juega cartas. ¿Cómo queda todo al terminar su turno?
exercise-gap-first = Ana roba la última loseta, { NAME($tile, form: "the") }, cuya calle { $tile ->
        [straight] no gira
       *[other] dobla una esquina
    }. Si puede, la coloca en la parte de abajo del mapa; si no, donde deba. ¿Cómo queda el mapa?
exercise-dead-end = Ana roba { NAME($tile, form: "the") }, que solo tiene una salida. Si vuelve a robar, le sale una calle recta. ¿Cómo queda todo cuando coloca una loseta, o cuando tiene que rendirse?
exercise-no-room-for-the-helipad = El mapa está cerrado y Ana roba el Helipuerto, que indica { tile-zombies }. Si puede, lo pone donde está el Hospital. ¿Qué hay en todo el mapa después de la fase de losetas?

## What happens next, in the expansions?

exercise-another-helipad = Ana está en el centro del helipuerto de una expansión. Si puede, intenta despegar, y saca un 6. ¿Qué pasa con cada jugador?
exercise-the-lab = Ana coloca el Laboratorio secreto, que tiene 1 salida y lleva { $tileZombies ->
    [one] 1 figura
   *[other] { $tileZombies } figuras
}. ¿Qué hay en todo el mapa después de ponerlas, si todas cuentan como zombis?
exercise-an-infected-human = Se juega sin la opción «Especiales». Ana saca un { $die } contra un infectado y gasta justo las balas que necesita. ¿Con qué se queda?
exercise-by-jeep = Ana empieza a moverse en el Parque de vehículos, se lleva un jeep al salir y va por el camino más corto a la casilla de Luis. ¿Cuánto más puede avanzar?
exercise-jeep-at-the-door = Ana empieza a moverse en jeep y va por el camino más corto hasta { NAME($tile, form: "the") }, a la primera casilla de dentro. ¿Cómo queda todo?
exercise-a-city-card = { QUOTED("falling-piano") } es una carta de «Ciudad» que quita un zombi de la calle, a 6 pasos o menos. Ana está en el centro comercial e intenta jugarla contra el zombi. ¿Qué pasa?
exercise-a-corridor = Ana ya avanzó { $walked } casillas y está en un pasillo del centro comercial. Intenta jugar { QUOTED("quick-march") }, que da 4 casillas más en la calle y no es de «Ciudad». ¿Cuánto más puede avanzar?
exercise-dog-bite = Ana entra en la casilla del perro y saca un { $die }. No tiene balas, y huye si puede. ¿Cómo queda todo?
exercise-empty-woods = Ana terminó de moverse. ¿Qué hay en el mapa cuando empieza el turno siguiente, si los perros también cuentan como zombis?
exercise-the-trapdoor = Ana está en la casilla central de la loseta de la Cabaña. Si puede, intenta escapar, y saca un 6. ¿Qué pasa con cada jugador?
exercise-on-campus = Ana coloca el Gimnasio en el campus. Tiene 2 salidas e indica { tile-shows }. ¿Qué hay en todo el mapa después de poner sus piezas?
exercise-a-subway-station = Ana coloca una Estación de metro. Tiene 3 salidas e indica { tile-shows }. ¿Qué hay en todo el mapa después de poner sus piezas?

## Touch the answer

exercise-where-it-fits = Ana robó { NAME($tile, form: "the") } y puede girar la loseta. Toca todos los lugares donde puede ir.
exercise-where-with-a-gap = El mapa tiene un hueco. Ana robó { NAME($tile, form: "the") } y puede girar la loseta. Toca todos los lugares donde se le permite colocarla.
exercise-where-in-the-base = Ana robó { NAME($tile, form: "the") } del montón de la base militar y puede girar la loseta. Toca todos los lugares donde puede ir.
exercise-how-far = Ana ya avanzó { $walked } casillas en este turno. Toca todas las demás casillas a las que aún puede llegar.
exercise-how-far-indoors = Ana ya avanzó { $walked } casillas en este turno. Toca todas las demás casillas a las que aún puede llegar, dentro o fuera del edificio.
exercise-where-to-flee = Ana empezó su movimiento en esta casilla, sacó un { $die } y perdió una vida. Toca todas las casillas a las que puede huir.
exercise-where-to-flee-back = Ana llegó desde la casilla de Luis, sacó un { $die } y perdió una vida. Toca todas las casillas a las que puede huir.
exercise-which-three-move = Termina el turno de Ana y después juega Luis. Toca los zombis que se mueven.

## What the drawn tile shows

tile-zombies = { $tileZombies ->
    [one] 1 zombi
   *[other] { $tileZombies } zombis
}
tile-shows = { tile-zombies }, { $tileLives ->
    [one] 1 vida
   *[other] { $tileLives } vidas
} y { $tileBullets ->
    [one] 1 bala
   *[other] { $tileBullets } balas
}
