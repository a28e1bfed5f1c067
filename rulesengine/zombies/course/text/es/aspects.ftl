## Aspects. The answers of one exercise differ only in their values.

aspect-zombies = { $value ->
    [one] Hay 1 zombi en el mapa.
   *[other] Hay { $value } zombis en el mapa.
}
aspect-infected = { $value ->
    [one] Hay 1 infectado.
   *[other] Hay { $value } infectados.
}
aspect-dogs = { $value ->
    [one] Hay 1 perro zombi.
   *[other] Hay { $value } perros zombis.
}
aspect-zombies-inside = { $value ->
    [one] Hay 1 zombi dentro de un edificio.
   *[other] Hay { $value } zombis dentro de edificios.
}
aspect-biggest-crowd = { $value ->
    [one] La casilla más llena tiene 1 zombi.
   *[other] La casilla más llena tiene { $value } zombis.
}
aspect-discards = { $value ->
    [one] Hay 1 carta en los descartes de la ciudad.
   *[other] Hay { $value } cartas en los descartes de la ciudad.
}
aspect-face-down = { $value ->
    [one] Hay 1 ficha boca abajo.
   *[other] Hay { $value } fichas boca abajo.
}
aspect-openings = { $value ->
    [one] Las calles de la ciudad llevan a 1 lugar libre.
   *[other] Las calles de la ciudad llevan a { $value } lugares libres.
}
aspect-gaps = { $value ->
    [one] El mapa tiene 1 hueco.
   *[other] El mapa tiene { $value } huecos.
}
aspect-deck = { $value ->
    [one] El mazo de la ciudad tiene 1 carta.
   *[other] El mazo de la ciudad tiene { $value } cartas.
}
aspect-way-out = { $value ->
    [-1] { $who } todavía no tiene por dónde escapar.
    [one] { $who } está a 1 casilla del centro de una loseta de escape.
   *[other] { $who } está a { $value } casillas del centro de una loseta de escape.
}
aspect-counters = { $value ->
    [one] Hay 1 ficha en el mapa.
   *[other] Hay { $value } fichas en el mapa.
}
aspect-tiles = Hay { $value } losetas en el mapa.
aspect-pile = { $value ->
    [one] Queda 1 loseta por robar.
   *[other] Quedan { $value } losetas por robar.
}
aspect-walked = { $value ->
    [one] { $who } lleva recorrida 1 casilla.
   *[other] { $who } lleva recorridas { $value } casillas.
}
aspect-steps = { $value ->
    [0] { $who } ya no puede avanzar más casillas.
    [one] { $who } puede avanzar 1 casilla más.
   *[other] { $who } puede avanzar { $value } casillas más.
}
aspect-lives = { $value ->
    [one] { $who } tiene 1 vida.
   *[other] { $who } tiene { $value } vidas.
}
aspect-bullets = { $value ->
    [one] { $who } tiene 1 bala.
   *[other] { $who } tiene { $value } balas.
}
aspect-cards = { $value ->
    [one] { $who } tiene 1 carta en la mano.
   *[other] { $who } tiene { $value } cartas en la mano.
}
aspect-drawn = { $value ->
    [0] { $who } no roba ninguna carta.
    [one] { $who } roba 1 carta.
   *[other] { $who } roba { $value } cartas.
}
aspect-items = { $value ->
    [one] { $who } tiene 1 objeto en la mesa.
   *[other] { $who } tiene { $value } objetos en la mesa.
}
aspect-jeep = { $value ->
    [1] { $who } va en jeep.
   *[0] { $who } va a pie.
}
aspect-ending = { $value ->
    [escaped] { $who } escapa y gana.
    [left-behind] { $who } se queda atrás.
   *[none] { $who } sigue jugando.
}
aspect-crowd = { $value ->
    [one] Hay 1 zombi en la casilla de { $who }.
   *[other] Hay { $value } zombis en la casilla de { $who }.
}
aspect-away = { $value ->
    [0] { $who } está justo en el centro de la Plaza Central.
    [one] { $who } está a 1 casilla del centro de la Plaza Central.
   *[other] { $who } está a { $value } casillas del centro de la Plaza Central.
}
aspect-indoors = { $value ->
    [1] { $who } está dentro.
   *[0] { $who } está fuera.
}
aspect-square = { $who } está en { $value }.
aspect-distances = Los zombis están a { $value } casillas de { $who }.

## Why a piece is no part of the answer

touch-no-way-round = { $cause ->
    [zones] La gires como la gires, no encaja con la zona de al lado.
    [tile-joined] Ninguna calle lleva a ese lugar, así que nadie podría llegar a la loseta.
   *[tile-fit] La gires como la gires, una calle choca con un lado cerrado.
}
touch-cannot-step = Ese zombi no puede acercarse más a { $target }, así que no cuenta.

## A position in words, for a worksheet

position-special = Se juega con zombis especiales.
position-phase = { $phase ->
    [setup] Se va a preparar la partida.
    [warm-up] Va a empezar el turno de { $who } en la primera ronda.
    [turn] Va a empezar el turno de { $who }.
    [tiles] Es el turno de { $who } y llega la fase de losetas.
    [cards] Es el turno de { $who } y llega la fase de cartas.
    [move] A { $who } le toca moverse y luchar.
   *[zombies] Es el turno de { $who } y llega la fase de zombis.
}
position-order = Juegan, en este orden, { $names }.
position-map = Las casillas se cuentan (derecha, abajo) desde el centro de la Plaza Central, que es (0, 0). Los cruces tienen su centro en (0, -3), (3, 0) y (0, 3), y el estacionamiento, en (-3, 0). Cada loseta tiene 3 por 3 casillas, y en un estacionamiento, un helipuerto o terreno abierto se pisan las 9.
position-tile = En { $centre } tiene su centro { NAME($tile, form: "the") }, con salida por { THINGS($exits) }.
thing-side-north = arriba
thing-side-east = la derecha
thing-side-south = abajo
thing-side-west = la izquierda
position-building = El interior ocupa { $squares }; se entra por { $doors }.
position-player = { $who } está en { $square } (vidas: { $lives }; balas: { $bullets }).
position-hand = { $who } tiene en la mano { QUOTED($cards) }.
position-items = { $who } tiene en la mesa { QUOTED($cards) }.
position-zombies = En { $square } hay { THINGS($foes) }.
position-counter = { $counter ->
    [life] En { $square } hay una ficha que es una vida.
   *[bullet] En { $square } hay una ficha que es una bala.
}
position-pile = { $count ->
    [0] No quedan losetas por robar.
    [one] Queda 1 loseta por robar.
   *[other] Quedan { $count } losetas por robar.
}
position-deck = Cartas que quedan en el mazo de la ciudad: { $count }; las demás están descartadas.
position-card = Esto es lo que dice { QUOTED($card) }.
position-rest = No hay nada más en el mapa.

## Hints in a game

advice-ask-pile = Roba del montón { NAME($zone, form: "of") }.
advice-ask-deck = Roba del mazo { NAME($zone, form: "of") }.
advice-lay = Colócala como se ve en el mapa.
    .unseen = Colócala en el lugar { $place }, { advice-turns }.
advice-replace = Sustituye la loseta que se ve en el mapa.
    .unseen = Ponla en vez de la loseta del lugar { $place }, { advice-turns }.
advice-stock = Pon las piezas como se ve.
    .unseen = Pon las piezas en las casillas que indica la acción.
advice-chase = Mueve a los zombis como indican las flechas.
    .unseen = Mueve a cada zombi entre las dos casillas que indica la acción.
advice-go = Ve a la casilla marcada.
    .unseen = Ve a la casilla { $square }.
advice-stop = Para aquí.
advice-take-off = Intenta escapar.
advice-shoot = { $bullets ->
    [one] Gasta 1 bala.
   *[other] Gasta { $bullets } balas.
}
advice-lose-life = Guarda las balas y paga con vidas.
advice-roll-again = Vuelve a tirar.
advice-flee = Huye a la casilla marcada.
    .unseen = Huye a la casilla { $square }.
advice-take-jeep = Llévate el jeep.
advice-give = Ofrece { QUOTED($card) }.
advice-accept = Acepta el intercambio.
advice-decline = Di que no.
advice-turns = { $turns ->
   *[0] sin girarla
    [1] girada un cuarto de vuelta a la derecha
    [2] girada media vuelta
    [3] girada un cuarto de vuelta a la izquierda
}
