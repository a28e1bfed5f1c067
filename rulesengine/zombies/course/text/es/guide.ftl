# The turn guide, for people with real pieces. guide.toml says when each line shows.

guide-map = Pon la Plaza Central con un cruce a cada lado, y un zombi en cada una de las 4 salidas de cada cruce.
guide-pile = Mezcla boca abajo las demás losetas de la ciudad, con el Helipuerto entre las 3 últimas.
guide-pile-underground = Mezcla boca abajo las demás losetas de la ciudad con las del subsuelo, con el Helipuerto entre las 3 últimas.
guide-quick = Forma un montón boca abajo con { $quickTiles } losetas de la ciudad al azar. Añade el Helipuerto entre las 3 últimas.
guide-quick-underground = Forma un montón boca abajo con { $quickTiles } losetas al azar de la ciudad y el subsuelo. Añade el Helipuerto entre las 3 últimas.
guide-zone-piles = Haz un montón por zona, con su loseta de escape entre las 3 últimas. Su conexión va en la mitad de arriba del montón de la ciudad.
guide-players = Pon tu peón en el centro y toma { SAY("lives", $house_start_lives) }, { SAY("bullets", $house_start_bullets) } y { SAY("cards", $house_hand_size) } de la ciudad. Empieza quien saque más con el dado.
guide-warm-up = En la primera ronda solo se juegan las fases 1 y 2.
guide-car-park = El estacionamiento es uno de los 4 cruces.
guide-left-out = No se usan conductos, piso de arriba, páginas, tripas, metro ni alcantarillas.

guide-lay = Roba y coloca { $house_tiles_per_turn ->
    [one] 1 loseta. Tiene
   *[other] { $house_tiles_per_turn } losetas, de una en una. Tienen
} que unirse a una calle, y ninguna calle puede chocar con un lado cerrado.
guide-lay-zones = Coloca { $house_tiles_per_turn ->
    [one] 1 loseta del montón de la ciudad o de una zona conectada. Tiene
   *[other] { $house_tiles_per_turn } losetas, de una en una, del montón de la ciudad o de una zona conectada. Tienen
} que unirse a una calle, y ninguna calle puede chocar con un lado cerrado.
guide-stock-zombies = Quien juega antes que tú pone los zombis: uno por salida en una calle, 4 en terreno abierto o los que indique la loseta.
guide-stock-dogs = Quien juega antes que tú pone los zombis (perros, en el bosque): uno por salida en una calle, 4 en terreno abierto o los que indique la loseta.
guide-stock-counters = También mezcla las vidas y balas del edificio y las pone dentro, boca abajo, una por casilla.
guide-stock-lab = El Laboratorio secreto lleva infectados en vez de zombis.
guide-gap = Si tu loseta encaja en un hueco rodeado por los 4 lados, tiene que ir ahí.
guide-stuck = Si no encaja o cerraría el mapa, ponla debajo del montón y roba otra.
guide-zones = Una zona solo se une a la ciudad por su loseta de conexión.
guide-zones-woods = Una zona solo se une a la ciudad por su conexión. En el bosque, un lado abierto cuenta como calle.

guide-draw = Roba hasta tener { SAY("cards", $house_hand_size) } en la mano. Los objetos de la mesa no cuentan.
guide-decks = Elige el mazo de cada carta que robes.
guide-play = Juega o descarta cartas cuando quieras, aunque no sea tu turno.
guide-trade = Puedes intercambiar cartas siempre; objetos, solo en la misma casilla.
guide-target = No puedes jugar sobre ti una carta pensada para un rival.
guide-mall = Las cartas de «Ciudad» no sirven en el centro comercial. Allí, los pasillos son calles y las tiendas, edificios.

guide-walk = Avanza hasta { SAY("squares", $house_steps) }, nunca en diagonal. Entra y sal de los edificios por la puerta.
guide-fight = Lucha con cada zombi de tu casilla: lo vences con { $house_to_kill } o más. Suma lo que dé tu arma, y 1 por cada bala que gastes después de tirar.
guide-fight-special = Lucha con cada zombi de tu casilla: lo vences con { $house_to_kill } o más ({ PLUS($house_to_kill, 1) } si es infectado o perro). Suma lo que dé tu arma, y 1 por cada bala que gastes después de tirar.
guide-miss = Si fallas, pierdes 1 vida. Vuelve a tirar, o huye 1 casilla hacia atrás y quédate ahí.
guide-miss-dogs = Si fallas, pierdes 1 vida (media contra un perro). Vuelve a tirar, o huye 1 casilla hacia atrás y quédate ahí.
guide-counters = Recoge la ficha de tu casilla cuando no tenga zombis. Puedes tener hasta { SAY("lives", $house_most_lives) } y { SAY("bullets", $house_most_bullets) }.
guide-rest = ¿No luchaste en este turno? Ganas 1 vida, hasta { $house_most_lives }.
guide-death = ¿Sin vidas? Empiezas de nuevo en la Plaza Central, otra vez con { SAY("lives", $house_start_lives) } y { SAY("bullets", $house_start_bullets) }. Pierdes tus cartas y robas { $house_hand_size ->
    [one] otra
   *[other] otras { $house_hand_size }
}.
guide-jeep = Al salir del Parque de vehículos puedes llevarte un jeep: 5 casillas más por turno, hasta que entres en un edificio.

guide-chase = Mueve { $house_chasers ->
    [one] el zombi más cercano
   *[other] los { $house_chasers } zombis más cercanos
} al siguiente jugador 1 casilla hacia su peón.
guide-chase-special = Los infectados y los perros avanzan 2 casillas en vez de 1.
guide-repopulate = Pon un zombi en el centro de cada loseta que no tenga zombis ni peones.
guide-repopulate-woods = En el bosque, pon un perro en su lugar.
guide-nearest = Mide la distancia caminando y sáltate al zombi que no pueda acercarse. Los empates los decides tú.
guide-two-to-a-square = En una casilla pueden quedar 2 zombis como mucho.
guide-fight-later = Si un zombi alcanza un peón, la lucha espera a la fase 3 de ese jugador.

guide-goal = Llega al centro del Helipuerto, deja esa casilla sin zombis y saca { SAY("roll", $house_to_take_off) }. Tienes un intento por turno.
guide-winners = Ganan contigo todos los que estén en esa loseta.
guide-other-exits = El helipuerto de una expansión sirve igual.
guide-cabin = Por la Cabaña también se escapa: { SAY("roll", $house_to_take_off) } en su casilla central abre la trampilla.
guide-takeoff = A esa tirada no se le suma nada: ni balas, ni armas, ni cartas.
guide-helipad-replace = Si el Helipuerto no se puede colocar, sustituye a una loseta del mapa.
