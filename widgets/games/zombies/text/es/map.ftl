## The start screen

note-stand-ins = El reglamento no trae cartas, así que diseñamos el mazo nosotros. Si tienes la caja, en «Reglas» puedes ver qué cambia aquí. De entrada las partidas son rápidas, con cerca de la mitad de las losetas: la completa está en «Jugadores y opciones».
note-theme = Para docentes y familias: los zombis son de dibujos animados y no hay sangre. Las balas son fichas que suman a un dado.
# Overrides the shared text.
settings-options = Opciones

option-quick = Duración de la partida
    .about = La partida rápida usa más o menos la mitad de las losetas, así que el Helipuerto sale antes. La añadimos para aprender.
    .is-false = Completa
    .is-true = Rápida
option-expansions = Expansiones
    .about = Activa las que quieras. Cada una añade losetas y un mazo de cartas.
    .is-z2 = Base militar
    .about-z2 = Un jeep, los infectados del laboratorio y otro helipuerto
    .is-z3 = Centro comercial
    .about-z3 = Pasillos y tiendas, donde algunas cartas no sirven
    .is-z4 = Bosque
    .about-z4 = Terreno abierto, perros zombis y una trampilla
    .is-z5 = Campus
    .about-z5 = Edificios grandes y otro helipuerto
    .is-z6 = Subsuelo
    .about-z6 = Estaciones y tiendas, para una ciudad más grande
option-special_zombies = Infectados y perros
    .about = Vienen con la base militar y el bosque. Si son especiales, avanzan 2 casillas y hace falta { $house_to_kill ->
        [4] un 5 para vencerlos, como en el juego oficial
       *[other] un { PLUS($house_to_kill, 1) } para vencerlos, 1 más que con los demás
    }.
    .is-false = Como cualquier zombi
    .is-true = Especiales
option-gaps_first = La loseta que encaja en un hueco tiene que ir ahí
    .about = El reglamento no lo deja claro. Nosotros decidimos que sí.
    .is-true = Sí
    .is-false = No

## The table

figure = { $value }
stride = { $steps } casillas
driving = Jeep: +5 casillas
panel = { $driving ->
    [1] { $who }, en jeep: { n-held }. Ver las cartas.
   *[0] { $who }: { n-held }. Ver las cartas.
}
n-held = vidas { $lives }, balas { $bullets }, cartas { $count }
piles = { $decks ->
    [one] Losetas por robar: { $tiles } · Mazo: { $cards }
   *[other] Losetas por robar: { $tiles } · Mazos: { $cards }
}
sum-die = dado
sum-bullets = balas
sum-total = total
sum-needed = mínimo { $needed }
piece-place = El lugar de la columna { $x }, fila { $y }
piece-square = { NAME($tile) }, columna { $x }, fila { $y }: { $zombies ->
    [0] sin zombis.
   *[other] { THINGS($foes) }.
}
piece-goal = { NAME($tile) }, columna { $x }, fila { $y }. Pasos: { $steps }. Luchas: { $fights }.

## The map in words

described-map = Las columnas se cuentan hacia la derecha y las filas hacia abajo, desde el centro de la Plaza Central. Cada loseta tiene 3 por 3 casillas.
    .title = El mapa en palabras
described-pawn = { $who }: { NAME($tile) }, { $ground ->
        [building] dentro del edificio
       *[street] en el exterior
    }, columna { $x }, fila { $y }. { $nearest ->
        [-1] No hay zombis en el mapa.
        [0] Hay un zombi en esa casilla.
        [1] El zombi más cercano está a 1 paso de ahí.
       *[other] El zombi más cercano está a { $nearest } pasos de ahí.
    }
described-tile = { NAME($tile) }, con el centro en la columna { $x }, fila { $y }. Salidas: { $exits }.
described-exit =
    .north = arriba
    .east = derecha
    .south = abajo
    .west = izquierda
described-square = Columna { $x }, fila { $y }: { THINGS($things) }.
thing-counter-face-down = una ficha boca abajo
thing-counter-life = una ficha de vida
thing-counter-bullet = una ficha de bala

## How to make each choice

how-ask-pile = Elige qué zona crece. Su loseta de escape está entre las últimas.
cost-pile = { $count ->
        [one] 1 loseta
       *[other] { $count } losetas
    }
    .shut = Sin conectar
how-ask-deck = Puedes robar de cualquier mazo. Cada objeto solo se pone en la mesa dentro de su edificio.
cost-deck =
    .reshuffled = Sus descartes
how-ask-jeep = Suma { $bonus } casillas a cada movimiento, hasta que entres en un edificio.
choose-jeep = Llevarme el jeep
choose-on-foot = Seguir a pie
how-ask-lay = { $places ->
        [one] Toca el lugar iluminado para ver cómo queda la loseta.
       *[other] Toca un lugar iluminado para ver cómo queda la loseta.
    }
    .placed = { $places ->
        [one] Todavía puedes girarla.
       *[other] Todavía puedes girarla o tocar otro lugar.
    }
    .connection = Toca un lugar iluminado. El extremo con acera se une a la ciudad, y { NAME($zone, form: "the") } crecerá hacia donde apuntan las flechas.
choose-lay = Colocarla aquí
choose-rotate = Girar
how-ask-replace = Toca una loseta iluminada para ver cómo queda { NAME($tile, form: "the") }.
    .pawns = { $count ->
        [one] { $names } está en esa loseta y tendrá que apartarse.
       *[other] { $names } están en esa loseta y tendrán que apartarse.
    }
choose-replace = Colocar aquí
how-touch-square = Toca una casilla iluminada.
how-ask-stock = { $lifted ->
    [zombie] Toca la casilla donde quieres ese { NAME($foe) }.
    [counter] Toca la casilla donde quieres esa ficha.
   *[none] Esta es una forma de hacerlo. Para mover una pieza, tócala y luego toca otra casilla.
}
choose-stock = Dejarlo así
how-ask-move = { $danger ->
        [1] Toca una casilla iluminada para ver el camino. Si es naranja y punteada, habrá lucha.
       *[0] Toca una casilla iluminada para ver el camino.
    }
    .way = { $danger ->
        [0] { $steps ->
            [one] Es 1 paso.
           *[other] Son { $steps } pasos.
        }
       *[1] { $steps ->
            [one] Es 1 paso,
           *[other] Son { $steps } pasos,
        } { $fights ->
            [0] sin ninguna lucha.
            [one] con 1 lucha.
           *[other] con { $fights } luchas.
        }
    }
    .pilot = Necesitas { SAY("roll", $house_to_take_off) } y tienes un intento por turno. Intentarlo no cuesta nada, pero termina tu movimiento.
choose-go = Ir allí
choose-stop = Parar aquí
cost-rest = Por no luchar, ganas 1 vida
    .pilot = Si fallas, también ganas 1 vida
choose-take-off = { $escape ->
    [trapdoor] Intentar abrirla
   *[helicopter] Intentar despegar
}
how-ask-miss = Cada bala suma 1 a tu total.
    .covered = Cada bala suma 1. También puedes jugar antes una carta.
    .card = Cada bala suma 1. También puedes jugar antes { QUOTED($card) }, desde «Cartas».
choose-shoot = { $bullets ->
    [one] Gastar 1 bala
   *[other] Gastar { $bullets } balas
}
cost-shoot = Vences al { NAME($foe) }. Balas que quedan: { $left }
    .too-few = Tienes { $held }
choose-lose-life = { $bite ->
    [0.5] Perder media vida
   *[other] Perder 1 vida
}
cost-lose-life = { $left ->
    [0] La última: vuelves a empezar
   *[other] El { NAME($foe) } no se va. Vidas que quedan: { $left }
}
how-ask-flee = El { NAME($foe) } sigue en tu casilla.
choose-roll-again = Volver a tirar
cost-roll-again = { $last ->
    [1] Arriesgas tu última vida
   *[0] { $bite ->
        [0.5] Arriesgas otra media vida
       *[other] Arriesgas otra vida
    }
}
choose-flee = { $side ->
    [north] Huir hacia arriba
    [east] Huir a la derecha
    [south] Huir hacia abajo
    [west] Huir a la izquierda
   *[none] Huir
}
cost-flee = Termina tu movimiento
how-ask-chase = Las flechas muestran una opción y los números son distancias. Toca un zombi iluminado para cambiarla.
choose-chase = Moverlos así
choose-another-way = Otra opción
    .among = Esta es la { $number } de { $all }

## Cards

card-item = Objeto
card-self = Te ayuda
card-rival = Contra un rival
card-square = Zombis
card-covered = Una carta boca abajo
card-play = Jugar
card-put = Poner en la mesa
card-use = Usar
card-trade = Intercambiar
card-discard = Descartar
zone-hand = En la mano
    .empty = No hay cartas. En tu fase de cartas robas hasta tener { $house_hand_size }.
zone-table = Objetos en la mesa
    .empty = Todavía no hay ninguno.
refuse-no-target = { $kind ->
    [roll] Se juega justo después de que un rival tire en una lucha.
    [rival] Ahora mismo no le haría nada a ningún rival.
   *[square] Ahora mismo no sirve ninguna casilla a tu alcance.
}
aim =
    .trade = { $who }, ¿a quién le ofreces { QUOTED($card) }?
    .rival = { $who }, ¿contra quién juegas { QUOTED($card) }?
    .item = { $who }, ¿qué objeto le quitas a { $target } con { QUOTED($card) }?
    .add = { $who }, ¿dónde juegas { QUOTED($card) }?
    .zombie = { $who }, ¿con qué zombi usas { QUOTED($card) }?
    .lure = { $who }, ¿adónde va ese zombi?
    .push = { $who }, ¿adónde va { $target }?
how-offer = Te puede ofrecer una carta a cambio o decir que no.
how-trade = En el mapa ves la carta que te ofrecen.
    .item = { QUOTED($card) } ya está en la mesa: podrás usar el objeto enseguida.
choose-seat = { $name }
choose-cancel = Cancelar
choose-give = { $zone ->
    [table] { NAME($card) } (en la mesa)
   *[hand] { NAME($card) }
}
choose-accept = Sí, acepto
choose-decline = No, gracias

## The Rules screen

phase-compare = Si tienes la caja
    .about = Estas son las reglas no oficiales de Hichōkei. Aquí ves en qué se diferencian de las oficiales.
compare =
    .published = Reglas oficiales
    .here = Estas reglas
compare-players = Jugadores
    .published = De 2 a 6
    .here = De 3 a 12
compare-movement = Movimiento
    .published = Lo que saques con un dado
    .here = Hasta { SAY("squares", $house_steps) }
compare-tiles = Losetas por turno
    .published = 1
    .here = { $house_tiles_per_turn }
compare-winning = Cómo se gana
    .published = Llega antes que nadie al centro del Helipuerto, o vence a 25 zombis
    .here = Saca { SAY("roll", $house_to_take_off) } en su centro. Ganan todos los que estén en la loseta
compare-fleeing = Huir
    .published = Nunca
    .here = Después de fallar
compare-cards = Cartas
    .published = Una por ronda
    .here = Las que quieras, y se pueden intercambiar
compare-zombies = Mover zombis
    .published = Tiras un dado y mueves esa cantidad de zombis, los que elijas
    .here = Se { $house_chasers ->
        [one] mueve el más cercano
       *[other] mueven los { $house_chasers } más cercanos
    } al siguiente jugador. Luego aparece uno en cada loseta vacía
compare-healing = Ganar vidas
    .published = Con fichas y cartas
    .here = Igual, y además 1 por cada turno sin luchar
its-tiles = Sus losetas
its-cards = { $own ->
        [1] Sus cartas
       *[0] Sus cartas, que diseñamos nosotros
    }
phase-gallery = Losetas de la ciudad
    .about = Las marcas amarillas son puertas. Los tejados lisos son edificios sin nombre, donde nadie puede entrar.
our-layout = plano nuestro
tile-stock = Zombis: { $zombies } · Vidas: { $lives } · Balas: { $bullets }
phase-deck = Cartas de la ciudad
    .about = { $own ->
        [1] Las que llevan una estrella salen de tu archivo de piezas. Las demás las diseñamos nosotros: no son de Hichōkei ni de la caja.
       *[0] Las diseñamos nosotros. No son de Hichōkei ni son las cartas de la caja.
    }
copies = { $count ->
    [one] 1 copia
   *[other] { $count } copias
}

full-hand = { $who } ya tiene la mano completa, así que en la fase 2 no roba nada.

## Experiments

question-zombies-rulings = ¿Importa la regla de los huecos en Zombies!!!?
question-zombies-players = ¿Cómo cambia Zombies!!! con más jugadores?

## Show me, when the move is made with a card

coach-play = Abre «Cartas» y juega { QUOTED($card) }{ $aimed ->
        [0] .
       *[1] {" "}contra { $target }.
    }
coach-offer = Abre «Cartas» e intercambia { QUOTED($card) } con { $target }.
coach-use = Abre «Cartas» y usa { QUOTED($card) }.
coach-discard = Abre «Cartas» y descarta { QUOTED($card) }.
