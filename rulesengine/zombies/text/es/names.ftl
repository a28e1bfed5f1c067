title = { title.name } · { title.edition }
    .name = Zombies!!!
    .edition = Reglas no oficiales de Hichōkei, con cartas nuestras
    .about = Los zombis han invadido la ciudad y solo queda un helicóptero. Construye las calles loseta a loseta, ábrete paso hasta el Helipuerto y procura estar allí cuando despegue.
    .credit = Zombies!!! es un juego de Todd y Kerry Breitenstein, publicado por Twilight Creations. Estas son las reglas sencillas que escribió en 2010 Hichōkei Yūki, fan del juego, y no las oficiales. { $own ->
        [1] Los dibujos son nuestros, y también las cartas, salvo las que añada tu archivo.
       *[0] Las cartas y los dibujos son nuestros.
    }

# Here the rulebook is a fan's, and its label must not pass for the publisher's.
# Overrides the shared text.
origin-rulebook = reglas de fan
    .about = Lo dice el reglamento no oficial de Hichōkei. Las reglas oficiales pueden ser distintas.

## Phases, and the other headings of the Rules screen

phase-goal = Cómo ganar
    .about = Qué tienes que conseguir y cómo termina la partida.
# Overrides the shared text.
phase-setup = Preparación
    .about = Las piezas y cómo empieza la ciudad.
phase-turns = Los turnos
    .about = Se juega por turnos. En una ronda, cada jugador tiene un turno.
phase-tiles = Losetas
    .about = La ciudad crece con { $house_tiles_per_turn ->
        [one] una loseta, que se llena
       *[other] { SAY("word", $house_tiles_per_turn) } losetas, que se llenan
    } de zombis.
phase-cards = Cartas
    .about = Completa tu mano. Las cartas se pueden jugar en cualquier momento.
phase-move = Moverse y luchar
    .about = Camina, lucha contra los zombis que te cierran el paso y recoge lo que encuentres.
phase-zombies = Zombis
    .about = Los zombis más cercanos van hacia el siguiente jugador, y aparece uno nuevo en cada loseta vacía.
phase-expansions = Expansiones
    .about = Hay cinco expansiones, con lugares nuevos que explorar. Activa las que quieras. Estas reglas valen para todas.

## Endings

ending-escaped = A salvo
    .about = { $escape ->
        [trapdoor] Estaba en la loseta de la Cabaña cuando se abrió la trampilla.
       *[helicopter] Estaba en el Helipuerto cuando despegó el helicóptero.
    }
ending-left-behind = Se quedó atrás
    .about = { $escape ->
        [trapdoor] Oyó cómo se cerraba la trampilla.
       *[helicopter] Vio cómo se alejaba el helicóptero.
    }
# Overrides the shared text.
ending-unfinished = Sin terminar
    .about = La partida se suspendió porque duraba demasiado.

## Amounts

n-lives = { $lives ->
    [one] 1 vida
   *[other] { $lives } vidas
}
n-bullets = { $bullets ->
    [one] 1 bala
   *[other] { $bullets } balas
}
n-steps = { $steps ->
    [one] 1 casilla
   *[other] { $steps } casillas
}
n-more = { SAY("squares", $amount) } más
n-fewer = { SAY("squares", $amount) } menos
n-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
n-zombies = { $zombies ->
    [one] 1 { foe }
   *[other] { $zombies } { foes }
}
side-name = { $side ->
   *[north] de arriba
    [east] derecho
    [south] de abajo
    [west] izquierdo
}
# These two may begin with "el", so no sentence puts "a" or "de" before them.
the-tile = { NAME($tile, form: "the") }
the-zone = { NAME($zone, form: "the") }
# Every kind of zombie is a masculine noun.
foe = { NAME($foe) }
foes = { NAME($foe, form: "many") }
a-foe = { NAME($foe, form: "a") }
the-bite = { $bite ->
    [0.5] media vida
   *[other] una vida
}

## The base game as one pack among the expansions, and its kind of zombie

name-z1 = Ciudad
    .the = la ciudad
    .of = de la ciudad
name-zombie = zombi
    .a = un zombi
    .many = zombis
thing-zombie = { $count ->
    [one] un zombi
   *[other] { $count } zombis
}

## Tiles

name-town-square = Plaza Central
    .the = la Plaza Central
name-helipad = Helipuerto
    .the = el Helipuerto
name-army-surplus = Tienda militar
    .the = la Tienda militar
name-drug-store = Farmacia
    .the = la Farmacia
name-gas-station = Gasolinera
    .the = la Gasolinera
name-skate-shop = Tienda de patines
    .the = la Tienda de patines
name-florist = Floristería
    .the = la Floristería
name-hardware-store = Ferretería
    .the = la Ferretería
name-toy-store = Juguetería
    .the = la Juguetería
name-hospital = Hospital
    .the = el Hospital
name-garden-store = Jardinería
    .the = la Tienda de jardinería
name-police-station = Comisaría
    .the = la Comisaría
name-sports-store = Tienda de deportes
    .the = la Tienda de deportes
name-fire-station = Bomberos
    .the = la Estación de bomberos
name-straight = Calle recta
    .the = una calle recta
name-bend = Curva
    .the = una curva
name-junction = Bifurcación
    .the = una bifurcación
name-crossroads = Cruce
    .the = un cruce
name-car-park = Estacionamiento
    .the = el estacionamiento

## Cards

name-cactus = Cactus
name-hockey-stick = Palo de hockey
name-yo-yo = Yoyó
name-big-hammer = Martillo grande
name-extinguisher = Extintor
name-roller-skates = Patines
name-bandages = Vendas
name-doctors-bag = Maletín médico
name-supply-crate = Caja de provisiones
name-patrol-belt = Cinturón de patrulla
name-steady-hand = Buen pulso
name-second-try = Segundo intento
name-sprint = A toda prisa
name-hot-chocolate = Chocolate caliente
name-banana-peel = Cáscara de plátano
name-sneeze = Estornudo
name-chewing-gum = Chicle
name-torn-pocket = Bolsillo roto
name-gust-of-wind = Ráfaga de viento
name-raccoon = Mapache
name-hiccups = Hipo
name-open-drain = Alcantarilla abierta
name-creaky-door = Puerta que cruje
name-whistle = Silbato
name-falling-piano = Piano que cae

## What a card says: its effect by aim, then where it works. `$amount` has no sign.

effect-self-weapon = Arma: suma { $amount } a tus tiradas de lucha. Solo cuenta tu mejor arma.
effect-self-speed = Puedes avanzar { n-more } en cada turno.
effect-self-lives = { $amount ->
    [one] Ganas 1 vida.
   *[other] Ganas { $amount } vidas.
}
effect-self-bullets = Ganas { SAY("bullets", $amount) }.
effect-self-roll = Después de tirar en una lucha, suma { $amount } a esa tirada.
effect-self-reroll = Después de tirar en una lucha, vuelve a tirar ese dado.
effect-self-stride = Avanza hasta { n-more } en este movimiento o en el próximo.
effect-rival-roll = Después de que un rival tire en una lucha, resta { $amount } a esa tirada.
effect-rival-reroll = Después de que un rival tire en una lucha, haz que vuelva a tirar ese dado.
effect-rival-stride = Un rival tiene { n-fewer } en este movimiento o en el próximo que haga.
effect-rival-bullets = Un rival pierde { SAY("bullets", $amount) }.
effect-rival-push = Mueve el peón de un rival hasta { SAY("squares", $amount) }.
effect-rival-lose-item = Elige un objeto que un rival tenga en la mesa y descártalo.
effect-rival-lose-card = Un rival descarta al azar una carta de su mano.
effect-square-add = { $amount ->
    [one] Pon { a-foe } en una casilla que esté a { $reach } pasos de ti o menos.
   *[other] Pon { $amount } { foes } en una casilla que esté a { $reach } pasos de ti o menos.
}
effect-square-lure = Elige un zombi que esté a { $reach } pasos de ti o menos y muévelo hasta { SAY("squares", $amount) }.
effect-square-remove = Quita un zombi que esté a { $reach } pasos de ti o menos.
effect-settled = Lo que hace se resuelve entre los jugadores.
where-self-street = Tienes que estar en la calle.
where-self-building = Tienes que estar en un edificio.
where-rival-street = El rival tiene que estar en la calle.
where-rival-building = El rival tiene que estar en un edificio.
where-square-street = Solo en la calle.
where-square-building = Solo en un edificio.
where-open-ground = El terreno abierto cuenta como calle.
item-lasting = Objeto: ponlo en la mesa mientras estés en { the-tile }, dentro del edificio.
item-once = Objeto: ponlo en la mesa mientras estés en { the-tile }, dentro del edificio. Luego úsalo una vez, cuando quieras.
