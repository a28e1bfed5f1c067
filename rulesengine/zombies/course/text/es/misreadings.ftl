# The mistake's name, and `.truth`, which puts it right.

## Taking off, walking, counters and resting

misreading-first-there-wins = Ganar solo por llegar antes
    .truth = No basta con llegar al centro: hay que sacar { SAY("roll", $house_to_take_off) }.
misreading-four-takes-off = Despegar con menos de un { $house_to_take_off }
    .truth = El helicóptero solo arranca con { SAY("roll", $house_to_take_off) }.
misreading-clear-the-helipad-first = Esperar a que no queden zombis en el Helipuerto
    .truth = Solo tiene que estar despejada la casilla central.
misreading-bullets-start-the-engine = Gastar balas para despegar
    .truth = Las balas solo cuentan al luchar, así que en el dado tiene que salir { SAY("roll", $house_to_take_off) }.
misreading-only-the-pilot-wins = Dar la victoria solo a quien tiró el dado
    .truth = Ganan todos los que están en esa loseta, en cualquiera de sus casillas.
misreading-everyone-wins = Dar la victoria a todos, estén donde estén
    .truth = Quien no está en esa loseta se queda atrás.
misreading-count-your-own-square = Contar la casilla de la que sales
    .truth = El primer paso es el que te lleva a la casilla de al lado.
misreading-cut-corners = Avanzar en diagonal
    .truth = Cada paso va hacia arriba, abajo, la izquierda o la derecha.
misreading-walk-through-walls = Atravesar una pared
    .truth = En un edificio solo se entra y se sale por una puerta.
misreading-cross-anywhere = Cambiar de loseta por una esquina
    .truth = Fuera del bosque, solo se cruza por la casilla del medio de cada lado.
misreading-pawns-stop-you = Tener que parar donde hay otro jugador
    .truth = Los peones pueden compartir casilla y nunca se estorban.
misreading-counter-ends-the-move = Pararse para recoger una ficha
    .truth = Recogerla no cuesta nada, y puedes seguir avanzando.
misreading-grab-under-a-zombie = Recoger una ficha que tiene un zombi encima
    .truth = Solo la consigues cuando no queda ningún zombi en su casilla.
misreading-no-limit-on-counters = Recoger más de lo que puedes llevar
    .truth = Nadie tiene más de { SAY("lives", $house_most_lives) } ni más de { SAY("bullets", $house_most_bullets) }.
misreading-spare-counter-is-lost = Quitar la ficha que no puedes llevar
    .truth = Se queda en su casilla, boca arriba.
misreading-rest-after-a-fight = Descansar después de luchar
    .truth = Si luchas, aunque ganes, ese turno no descansas.
misreading-rest-only-standing-still = Descansar solo si no te mueves
    .truth = Puedes caminar y descansar en el mismo turno, siempre que no luches.
misreading-rest-heals-all = Subir de golpe a { SAY("lives", $house_most_lives) } al descansar
    .truth = Descansar da solo 1 vida.
misreading-rest-past-five = Pasarse del máximo de vidas al descansar
    .truth = Nadie tiene más de { SAY("lives", $house_most_lives) }.

## Fights

misreading-three-wins = Vencer a un zombi con un { PLUS($house_to_kill, -1) }
    .truth = Hace falta un total de { $house_to_kill } o más.
misreading-four-misses = Necesitar más de un { $house_to_kill }
    .truth = Un total de { $house_to_kill } basta para vencer a un zombi.
misreading-fight-ends-the-move = Pararse después de ganar una lucha
    .truth = Puedes seguir con las casillas que te quedaban.
misreading-new-move-after-a-fight = Volver a contar { SAY("squares", $house_steps) } después de luchar
    .truth = Las casillas que avanzaste antes de la lucha siguen contando.
misreading-one-roll-for-two = Vencer a dos zombis con una tirada
    .truth = Cada zombi necesita su propia tirada.
misreading-bullets-before-the-roll = Tener que gastar las balas antes de tirar
    .truth = Primero ves el dado y luego decides si las gastas.
misreading-one-bullet-is-enough = Arreglar cualquier fallo con una bala
    .truth = Cada bala suma solo 1, así que gastas tantas como puntos te falten.
misreading-bullets-and-a-life = Perder una vida además de las balas
    .truth = Si con las balas llegas a { $house_to_kill }, no pierdes ninguna vida.
misreading-zombie-bites-and-leaves = Quitar al zombi después de fallar
    .truth = El zombi se queda hasta que alguien lo venza.
misreading-weapons-add-up = Sumar todas tus armas
    .truth = Solo cuenta tu mejor arma.
misreading-weapon-is-used-up = Descartar el arma después de luchar
    .truth = Nuestras armas se quedan en la mesa y sirven en todas las luchas.
misreading-flee-for-free = Huir sin pagar el fallo
    .truth = Primero pagas el fallo y solo después puedes huir.
misreading-walk-on-after-fleeing = Seguir avanzando después de huir
    .truth = Al huir, termina tu movimiento.
misreading-keep-your-bullets = Volver a empezar con las balas que tenías
    .truth = Siempre vuelves a empezar con { SAY("lives", $house_start_lives) } y { SAY("bullets", $house_start_bullets) }.
misreading-keep-your-items = Conservar los objetos al volver a empezar
    .truth = Los objetos de la mesa se descartan, igual que tu mano.
misreading-get-up-where-you-fell = Volver a empezar en la misma casilla
    .truth = Regresas al centro de la Plaza Central.

## Cards

misreading-draw-one-card = Robar solo una carta por turno
    .truth = Robas hasta tener { $house_hand_size } en la mano.
misreading-draw-three-more = Robar { SAY("cards", $house_hand_size) } además de las que tienes
    .truth = Solo robas hasta tener { $house_hand_size } en la mano.
misreading-items-count-as-hand = Contar los objetos de la mesa como parte de tu mano
    .truth = Solo cuentan las cartas que tienes en la mano.
misreading-no-reshuffle = No robar cuando se acaba el mazo
    .truth = Se mezclan los descartes y forman un mazo nuevo.
misreading-cards-before-the-roll = No dejar jugar cartas después de tirar
    .truth = Las cartas se juegan en cualquier momento, incluso entre una tirada y su resultado.
misreading-only-on-your-turn = Jugar cartas solo en tu turno
    .truth = Cualquiera puede jugar una carta, sea de quien sea el turno.
misreading-card-comes-back = Quedarse con una carta después de jugarla
    .truth = Una carta que no es un objeto sirve una vez, y luego la pierdes.

## Tiles and zombies

misreading-full-first-turn = Jugar un turno completo en la primera ronda
    .truth = En el calentamiento solo hay losetas y cartas, así que nadie se mueve ni descansa.
misreading-one-tile-a-turn = Colocar una loseta por turno
    .truth = Con estas reglas se colocan { $house_tiles_per_turn }.
misreading-gaps-can-wait = Dejar un hueco que la loseta podía llenar
    .truth = Si una loseta encaja en un hueco, tiene que ir ahí.
misreading-nothing-before-the-gap = No colocar ninguna loseta hasta llenar el hueco
    .truth = Si la loseta no encaja en el hueco, puede ir en cualquier otro sitio donde encaje.
misreading-stuck-tile-is-boxed = Devolver a la caja la loseta que no se puede colocar
    .truth = Va debajo del montón.
misreading-stuck-tile-ends-the-laying = Rendirse cuando una loseta no se puede colocar
    .truth = Robas otra en su lugar.
misreading-helipad-is-boxed = Dejar fuera el Helipuerto si no cabe
    .truth = Sustituye a una loseta del mapa.
misreading-old-counters-stay = Dejar las fichas de la loseta sustituida
    .truth = La loseta anterior se retira con sus zombis y sus fichas.
misreading-one-zombie-a-tile = Poner un zombi en cada loseta nueva
    .truth = Una calle lleva uno por salida, y una loseta con nombre, los que indique.
misreading-fill-every-square = Poner un zombi en cada casilla
    .truth = Una calle lleva uno por salida, y una loseta con nombre, los que indique.
misreading-four-zombies-a-street = Poner 4 zombis en cualquier calle
    .truth = Una calle lleva uno por cada salida.
misreading-buildings-by-their-exits = Contar las salidas de una loseta con nombre
    .truth = Una loseta con nombre lleva los zombis que indica.
misreading-one-counter-a-building = Poner una sola ficha en un edificio
    .truth = Lleva una ficha por cada vida y cada bala que indica su loseta.
misreading-chase-the-active-player = Mandar a los zombis tras quien tiene el turno
    .truth = Persiguen a quien juega después.
misreading-zombies-run = Mover 2 casillas a cada zombi
    .truth = Cada zombi que se mueve da un solo paso.
misreading-every-zombie-moves = Mover a todos los zombis
    .truth = Solo { $house_chasers ->
        [one] se mueve el más cercano
       *[other] se mueven los { $house_chasers } más cercanos
    } al siguiente jugador.
misreading-three-on-a-square = Dejar 3 zombis en una casilla
    .truth = En una casilla quedan 2 zombis como mucho.
misreading-blocked-zombies-count = Contar a un zombi bloqueado como si se hubiera movido
    .truth = Ese no cuenta, y se mueve el siguiente más cercano.
misreading-no-new-zombies = Olvidarse de los zombis nuevos
    .truth = Al final del turno, aparece uno en cada loseta sin zombis ni peones.
misreading-new-zombies-beside-pawns = Añadir un zombi a una loseta con un peón
    .truth = Solo aparece uno en las losetas sin zombis ni peones.
misreading-only-one-new-zombie = Añadir un solo zombi por turno
    .truth = Aparece uno en cada loseta sin zombis ni peones.

## Expansions

misreading-only-the-towns-helipad = Escapar solo por el Helipuerto de la ciudad
    .truth = También se escapa por la Cabaña, y por cualquier helipuerto.
misreading-ordinary-zombies-in-the-lab = Poner zombis normales en el laboratorio
    .truth = El Laboratorio secreto lleva infectados.
misreading-ordinary-zombies-in-the-woods = Añadir zombis normales al bosque
    .truth = En una loseta vacía del bosque aparece un perro.
misreading-infected-are-always-tougher = Necesitar siempre un { PLUS($house_to_kill, 1) } contra los infectados
    .truth = Basta un { $house_to_kill }, salvo que se juegue con la opción «Especiales».
misreading-jeep-starts-a-new-move = Contar { PLUS($house_steps, 5) } casillas desde que subes al jeep
    .truth = Son { PLUS($house_steps, 5) } en total, contando las que ya avanzaste.
misreading-jeep-goes-indoors = Conservar el jeep dentro de un edificio
    .truth = Lo dejas en la puerta y pierdes sus 5 casillas.
misreading-city-cards-work-anywhere = Jugar una carta de «Ciudad» en el centro comercial
    .truth = Esas cartas no sirven sobre ningún peón ni casilla de allí.
misreading-no-city-cards-from-the-mall = No jugar una carta de «Ciudad» por estar en el centro comercial
    .truth = Lo que cuenta es dónde actúa la carta, no dónde estás tú.
misreading-the-mall-has-no-streets = No dejar jugar cartas de calle en el centro comercial
    .truth = Un pasillo cuenta como calle.
misreading-dog-costs-a-whole-life = Perder una vida entera contra un perro
    .truth = Como en el juego oficial, fallar contra un perro cuesta media vida.
