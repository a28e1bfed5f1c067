# Each message says what happened, and its `.why` says why.

## Setup

# Overrides the shared text.
opening = Tu objetivo es escapar de la ciudad en el helicóptero.
    .why = El mapa se construye con losetas mientras juegas, y el Helipuerto es una de las últimas. Llega a su centro y saca { SAY("roll", $house_to_take_off) } para despegar. Ganan todos los que estén en esa loseta. Son las reglas no oficiales de Hichōkei; las cartas que veas en pantalla son nuestras.
set-up = La Plaza Central va en el medio, con un cruce a cada lado. En cada cruce se ponen 4 zombis.
    .why = Son las 5 primeras losetas. Cada una tiene 3 por 3 casillas, y sobre ellas van las piezas. Uno de los cruces es un estacionamiento: ahí puedes pisar las 9 casillas.
why-connections = { $connections ->
    [0] {""}
    [one] La loseta que lleva a la expansión queda en la mitad de arriba del montón.
   *[other] Las { $connections } losetas que llevan a las expansiones quedan en la mitad de arriba del montón.
}
stack-tiles = { $connections ->
        [0] Las otras { $count } losetas se mezclan y forman un montón boca abajo.
       *[other] Se mezcla el montón de la ciudad: { $count } losetas boca abajo.
    }
    .why = El Helipuerto se esconde entre las 3 últimas, así que la salida no aparece hasta que la ciudad está casi terminada. { why-connections }
stack-fewer-tiles = { $connections ->
        [0] En la partida rápida, solo se mezclan { $count } losetas y el Helipuerto para formar un montón boca abajo.
       *[other] En la partida rápida, el montón de la ciudad solo tiene { $count } losetas, el Helipuerto y la entrada a cada expansión.
    }
    .why = Las demás losetas de la ciudad se quedan en la caja, así que la ciudad será pequeña. El Helipuerto se esconde entre las 3 últimas del montón. { why-connections }
seat-players = { $names } ponen sus peones en el centro de la Plaza Central.
    .why = Cada cual empieza con { n-lives } (los corazones) y { n-bullets }. Fallar en una lucha cuesta una vida, y las balas te ayudan a vencer.
deal = { $who } recibe { QUOTED($cards) }.
    .why = Todos empiezan con { $house_hand_size ->
        [one] 1 carta, que es secreta
       *[other] { $house_hand_size } cartas, que son secretas
    }. Unas te ayudan, otras molestan a un rival y otras añaden o mueven zombis.
deal-covered = { $who } recibe { n-cards }.
    .why = Todos empiezan con { SAY("cards", $house_hand_size) }. Cada cual solo puede mirar { $house_hand_size ->
        [one] la suya
       *[other] las suyas
    }.
start-tie = { $names } empatan con la tirada más alta: un { $face }.
    .why = Empieza quien saque más, así que vuelven a tirar solo quienes empataron.
starts = { $who } saca la tirada más alta, un { $face }, y jugará en primer lugar.
    .why = Después, se juega por orden alrededor de la mesa: luego le toca a { $next }.

## Turns

warm-up = { $who } empieza su turno de calentamiento.
    .why = En la primera ronda solo colocas losetas y completas tu mano. Todavía no se mueve nadie, ni siquiera los zombis.
turn = { $who } empieza su turno.
    .why = { $tiles ->
        [0] Ya no quedan losetas, así que el turno consiste en completar la mano, moverse y luchar, y luego mover a los zombis.
       *[other] Un turno tiene 4 fases: colocar losetas, completar la mano, moverse y luchar, y luego mover a los zombis.
    }
called-off = La partida se suspende después de { $rounds } rondas.
    .why = Nadie ha despegado, y los bots podrían seguir para siempre. Si juega alguna persona, no hay límite.

## Tiles

draw-tile = { $piles ->
        [one] { $who } roba una loseta: { the-tile }.
       *[other] { $who } roba del montón { NAME($zone, form: "of") }: { the-tile }.
    }
    .why = { $left ->
        [0] Es la última loseta del montón.
       *[other] { $house_tiles_per_turn ->
            [one] Es la única loseta del turno.
           *[other] Es la { SAY("nth", $nth) } de las { $house_tiles_per_turn } losetas del turno.
        } Losetas que quedan en el montón: { $left }.
    }
lay = { $who } coloca { the-tile } en el mapa.
    .why = { $ways ->
        [open] { $joins ->
            [one] Se une con { the-zone } por 1 lado.
           *[other] Se une con { the-zone } por { $joins } lados.
        } El terreno abierto no tiene calles que encajar, y puede quedar junto a un lado cerrado.
        [corridors] { $joins ->
            [one] Se une a 1 pasillo { NAME($zone, form: "of") }.
           *[other] Se une a { $joins } pasillos { NAME($zone, form: "of") }.
        } Los pasillos hacen de calles: coinciden pasillo con pasillo y lado cerrado con lado cerrado.
       *[streets] { $joins ->
            [one] Se une a 1 calle { NAME($zone, form: "of") }.
           *[other] Se une a { $joins } calles { NAME($zone, form: "of") }.
        } Donde toca otra loseta, coinciden calle con calle y lado cerrado con lado cerrado.
    }
open-zone = ¡Ya hay camino hacia { the-zone }!
    .why = Desde ahora se puede robar del montón { NAME($zone, form: "of") }, que tiene { $count } losetas. Esa zona crece desde el extremo libre de la loseta recién puesta, y solo se une a la ciudad por { the-tile }.
lay-in-gap = { $who } llena un hueco con { the-tile }.
    .why = Ese lugar tenía losetas por los 4 lados. Si una loseta encaja en un hueco así, tiene que ir ahí y no en otra parte.
tile-stuck = { $who } pone { the-tile } debajo del montón.
    .why = { $closes ->
        [1] Solo encaja donde cerraría el mapa, y ya no se podrían colocar las demás losetas.
       *[0] No encaja en ninguna parte, por más que se gire.
    } Así que { $who } roba otra.
tiles-aside = { $count ->
        [one] La última loseta vuelve a la caja.
       *[other] Las últimas { $count } losetas vuelven a la caja.
    }
    .why = Ya no se podía colocar nada de lo que quedaba por robar.
tiles-done = El mapa está terminado, con { $count } losetas.
    .why = Ya no quedan losetas, así que desde ahora los turnos no tienen fase de losetas.
replace = { $who } quita { NAME($old, form: "the") } del mapa y pone ahí { the-tile }.
    .why = No había ningún lugar libre que sirviera, y una loseta de escape nunca va debajo del montón. La loseta anterior se retira con sus zombis y sus fichas.
way-out-aside = { $who } devuelve { the-tile } a la caja.
    .why = No sirve ningún lugar libre, y tampoco puede sustituir a ninguna loseta { NAME($zone, form: "of") }. Todavía se podrá escapar por el Helipuerto de la ciudad.
step-aside = { $who } se aparta y queda en { the-tile }.
    .why = Se cambió la loseta donde estaba su peón, así que elige a qué loseta vecina se va.
stocks-for = Lo hace { $who } porque juega justo antes que { $layer }.
stock-road = { $who } pone { n-zombies } en la loseta nueva.
    .why = { $ways ->
        [corridors] Una loseta de pasillo lleva { a-foe } por cada salida, y esta tiene { $exits }.
       *[streets] Una loseta de calle lleva { a-foe } por cada salida, y esta tiene { $exits }.
    } { stocks-for }
stock-open = { $who } pone { n-zombies } en la loseta nueva.
    .why = Un terreno abierto siempre lleva 4, uno por casilla. { stocks-for }
stock-named = { $counters ->
        [0] { $zombies ->
            [0] { $who } no tiene que poner nada en { the-tile }.
           *[other] { $who } pone { n-zombies } en { the-tile }.
        }
        [one] { $who } pone { n-zombies } y 1 ficha boca abajo en { the-tile }.
       *[other] { $zombies ->
            [0] { $who } pone { $counters } fichas boca abajo en { the-tile }, y ningún zombi.
           *[other] { $who } pone { n-zombies } y { $counters } fichas boca abajo en { the-tile }.
        }
    }
    .why = { $counters ->
        [0] Cada loseta con nombre indica cuántos { foes } lleva, uno por casilla.
       *[other] { $lives ->
            [0] Esta loseta lleva { n-zombies } y { n-bullets }. Cada ficha es una bala.
           *[other] { $bullets ->
                [0] { $zombies ->
                    [0] Esta loseta solo lleva { n-lives }. Cada ficha es una vida.
                   *[other] Esta loseta lleva { n-zombies } y { n-lives }. Cada ficha es una vida.
                }
               *[other] Esta loseta lleva { n-zombies }, { n-lives } y { n-bullets }. Cada ficha esconde una vida o una bala.
            }
        }
    } { stocks-for }

## Drawing, discarding and trading cards

the-deck = mazo { NAME($deck, form: "of") }
draw-cards = { $decks ->
        [one] { $who } roba { QUOTED($cards) }.
       *[other] { $who } roba { QUOTED($cards) } del { the-deck }.
    }
    .why = Una vez por turno, robas las cartas que te falten para tener { $house_hand_size }. Los objetos que tienes en la mesa no cuentan.
draw-cards-covered = { $decks ->
        [one] { $who } roba { n-cards }.
       *[other] { $who } roba { n-cards } del { the-deck }.
    }
    .why = { draw-cards.why }
redraw = { $decks ->
        [one] { $who } vuelve a empezar con { QUOTED($cards) }.
       *[other] { draw-cards }
    }
    .why = Después de perder tu última vida, robas { SAY("new-cards", $house_hand_size) }.
redraw-covered = { $decks ->
        [one] { $who } vuelve a empezar con { n-cards }.
       *[other] { draw-cards-covered }
    }
    .why = { redraw.why }
reshuffle = { $decks ->
        [one] Los descartes se mezclan y forman un mazo nuevo de { n-cards }.
       *[other] Se mezclan los descartes del { the-deck }, que vuelve a tener { n-cards }.
    }
    .why = El mazo se había acabado y todavía hay que robar.
discard = { $zone ->
        [table] { $who } descarta el objeto { QUOTED($card) }.
       *[hand] { $who } descarta { QUOTED($card) }.
    }
    .why = Cualquiera puede descartar en cualquier momento. Con menos cartas en la mano, robas más en tu fase de cartas.
offer = { $who } le ofrece { QUOTED($card) } a { $other }.
    .why = { offer-covered.why }
offer-covered = { $who } le propone un intercambio a { $other }.
    .why = Se intercambia una carta por otra. Ahora { $other } puede ofrecer algo a cambio o decir que no.
offer-back = A cambio, { $who } le ofrece { QUOTED($card) } a { $other }.
    .why = { offer-back-covered.why }
offer-back-covered = A cambio, { $who } le ofrece algo a { $other }.
    .why = Tienen que estar de acuerdo, así que { $other } tiene la última palabra.
trade = { $who } le da { QUOTED($given) } a { $other } y recibe { QUOTED($taken) }.
    .why = { trade-covered.why }
trade-covered = { $who } intercambia una carta con { $other }.
    .why = Se pusieron de acuerdo. Las cartas de la mano se intercambian desde cualquier lugar; los objetos de la mesa, solo en la misma casilla.
trade-declined = { $who } rechaza el intercambio con { $other }.
    .why = Solo hay intercambio si las dos partes quieren, así que cada cual se queda con sus cartas.
trade-off = Se cancela el intercambio de { $who } con { $other }.
    .why = Algo cambió mientras lo pensaban, y lo que se había ofrecido ya no se puede intercambiar.

## Playing cards

item = { $who } pone { QUOTED($card) } en la mesa.
    .why = Para poner este objeto hay que estar en { the-tile }, dentro del edificio. { $effect ->
        [weapon] Suma { $amount } a las tiradas de lucha, pero solo cuenta la mejor arma.
        [speed] Desde ahora le da { n-more } en cada turno.
        [lives] Se puede usar una vez, en cualquier momento, para ganar { SAY("lives", $amount) }.
        [settled] La carta dice: «{ NAME($card, form: "text") }»
       *[bullets] Se puede usar una vez, en cualquier momento, para ganar { SAY("bullets", $amount) }.
    }
card-settled = { $who } juega { QUOTED($card) }{ $aim ->
        [rival] {" "}contra { $target }.
       *[self] .
    }
    .why = La carta dice: «{ NAME($card, form: "text") }» La aplicación no mueve nada con esta carta: lo que hace se resuelve entre los jugadores.
card-lives = { $who } juega { QUOTED($card) } y ahora tiene { n-lives }.
    .why = { $amount ->
        [one] La carta da 1 vida.
       *[other] La carta da { $amount } vidas.
    } Nadie puede tener más de { $house_most_lives }.
card-bullets = { $who } juega { QUOTED($card) } y ahora tiene { n-bullets }.
    .why = La carta da { SAY("bullets", $amount) }. Nadie puede llevar más de { $house_most_bullets }.
card-lose-bullets = { $who } juega { QUOTED($card) } contra { $target }, que se queda con { n-bullets }.
    .why = La carta hace que un rival pierda { SAY("bullets", $amount) }, o las que tenga si son menos.
card-faster = { $who } juega { QUOTED($card) } y puede avanzar { n-more }.
    .why = Dura un solo movimiento: el actual, si ya empezó, o el próximo.
card-slower = { $who } juega { QUOTED($card) } contra { $target }, que tiene { n-fewer } para avanzar.
    .why = { card-faster.why }
card-add = { $who } juega { QUOTED($card) } y suma { $amount } a su tirada, que queda en { $total }.
    .why = Se pueden jugar cartas entre una tirada y su resultado. Hace falta un { $needed } para vencer al zombi.
card-subtract = { $who } juega { QUOTED($card) } contra { $target }: le resta { $amount } a su total, que queda en { $total }.
    .why = { card-add.why }
card-reroll = { $who } juega { QUOTED($card) } y vuelve a tirar: tenía un { $old } y saca un { $die }.
    .why = Vale la nueva tirada, sea mejor o peor. Ahora el total es { $total }, y hace falta un { $needed } para vencer al zombi.
card-force-reroll = { $who } juega { QUOTED($card) }, y { $target } vuelve a tirar: tenía un { $old } y saca un { $die }.
    .why = { card-reroll.why }
card-lose-item = { $who } juega { QUOTED($card) } contra { $target }, que pierde { QUOTED($lost) }.
    .why = La carta manda a los descartes un objeto que un rival tenga en la mesa.
card-lose-card = { $who } juega { QUOTED($card) } contra { $target }, a quien se le cae { QUOTED($lost) }.
    .why = El rival tiene que descartar una carta de su mano, elegida al azar.
card-push = { $who } juega { QUOTED($card) } y mueve { n-steps } el peón de { $target }.
    .why = { $zombies ->
        [0] Cuando te mueve una carta, no gastas nada de tu propio movimiento.
       *[other] Esa casilla no está vacía: { $target } tendrá que luchar ahí cuando le toque moverse.
    }
card-lure = { $who } juega { QUOTED($card) } y mueve { a-foe } { n-steps }.
    .why = Los zombis van por calles y puertas, igual que los peones, y como mucho pueden quedar 2 en una casilla.
card-zombies = { $amount ->
        [one] { $who } juega { QUOTED($card) }, y aparece { a-foe } en { the-tile }.
       *[other] { $who } juega { QUOTED($card) }, y aparecen { $amount } { foes } en { the-tile }.
    }
    .why = Quien entre en esa casilla, o empiece ahí su movimiento, tendrá que luchar.
card-remove = { $who } juega { QUOTED($card) } y se deshace de { a-foe } en { the-tile }.
    .why = La carta lo consigue sin lucha, así que no hay que tirar el dado.

## Moving

walk = { $ends ->
        [entered] { $who } avanza { n-steps } y entra en { the-tile }.
        [inside] { $who } avanza { n-steps } sin salir del edificio, en { the-tile }.
        [outside] { $ways ->
            [open] { $who } avanza { n-steps }, hasta el claro donde está { the-tile }.
            [corridors] { $who } avanza { n-steps }, hasta el pasillo donde está { the-tile }.
           *[streets] { $who } avanza { n-steps }, hasta la calle donde está { the-tile }.
        }
        [new-tile] { $who } avanza { n-steps }, hasta { the-tile }.
       *[same-tile] { $who } avanza { n-steps }.
    } { $zombies ->
        [0] {""}
       *[other] ¡En esa casilla hay { THINGS($foes) }!
    }
    .why = { $left ->
        [0] Con eso gasta { $allowance ->
            [one] la única casilla
           *[other] las { $allowance } casillas
        } de este movimiento.
        [one] De las { $allowance } casillas de este movimiento, le queda 1.
       *[other] De las { $allowance } casillas de este movimiento, le quedan { $left }.
    } { $zombies ->
        [0] Los peones se mueven hacia arriba, abajo, la izquierda o la derecha, nunca en diagonal.
       *[other] Nadie pasa por donde hay un zombi sin luchar.
    }
counter = { $counter ->
        [life] { $who } recoge una vida y ahora tiene { $count }.
       *[bullet] { $who } recoge una bala y ahora tiene { $count }.
    }
    .why = { $turned ->
        [1] La ficha estaba boca abajo, así que nadie sabía qué era.
       *[0] La ficha se había quedado boca arriba.
    } Si no hay zombis en su casilla, la recoges automáticamente.
counter-left = { $counter ->
        [life] { $who } descubre una vida, pero tiene que dejarla.
       *[bullet] { $who } descubre una bala, pero tiene que dejarla.
    }
    .why = { $counter ->
        [life] { $who } tiene { SAY("lives", $count) }, y el máximo es { $house_most_lives }.
       *[bullet] { $who } tiene { SAY("bullets", $count) }, y el máximo es { $house_most_bullets }.
    } La ficha se queda boca arriba para quien pase después.
rest = { $who } se detiene y descansa: ahora tiene { n-lives }.
    .why = Un turno sin luchar da 1 vida, hasta un máximo de { $house_most_lives }.
rest-full = { $who } se detiene aquí.
    .why = Un turno sin luchar da 1 vida, pero { $who } ya tiene { $lives }, que es el máximo.
no-rest = { $who } se detiene aquí.
    .why = En este turno hubo lucha, así que { $who } no gana una vida por descansar.

## Fighting

why-roll = { $waited ->
        [1] Ya había un zombi en su casilla, así que lucha antes de dar un paso.
       *[0] Se tira un dado por cada zombi.
    } Para ganar hace falta un { $needed } o más. Antes del resultado, cualquiera puede jugar una carta.
roll = { $who } lucha contra el { foe } y saca un { $die }.
    .why = { why-roll }
roll-armed = { $who } lucha contra el { foe } y saca un { $die }. Con { QUOTED($weapon) } llega a { $total }.
    .why = { why-roll }
after-kill = { $left ->
    [0] La casilla queda libre.
   *[other] Queda otro zombi aquí, así que hay otra lucha.
}
kill = ¡{ $who } vence al { foe } con un total de { $total }!
    .why = Con { $needed } o más, sale del mapa. { after-kill }
shoot = { $spent ->
        [one] ¡{ $who } gasta 1 bala y vence al { foe }!
       *[other] ¡{ $who } gasta { $spent } balas y vence al { foe }!
    }
    .why = Cada bala suma 1 a la tirada: { $total } + { $spent } = { $needed }. { $held ->
        [0] { $who } se queda sin balas.
       *[other] { $who } se queda con { $held }.
    } { after-kill }
miss = { $lives ->
        [0] { $who } falla y pierde su última vida.
       *[other] { $who } falla y pierde { the-bite }: se queda con { $lives }.
    }
    .why = El total era { $total } y hace falta un { $needed }. Un fallo que no se compensa con balas cuesta { $bite ->
        [0.5] solo media vida contra un perro.
       *[other] 1 vida.
    }
flee = { $back ->
        [1] { $who } huye y retrocede una casilla.
       *[0] { $who } huye a la casilla de al lado.
    }
    .why = { $back ->
        [1] Después de fallar puedes volver corriendo a la casilla de la que venías.
       *[0] Después de fallar puedes huir y, si aún no te habías movido, eliges hacia dónde.
    } Con eso termina tu movimiento.
death = { $who } vuelve a empezar en la Plaza Central, con { n-lives } y { n-bullets }.
    .why = Quedarte sin vidas no te elimina. Pero tu movimiento termina y descartas todas tus cartas y objetos (esta vez, { $lost }).

## Taking off

no-take-off = { $escape ->
        [trapdoor] { $who } intenta abrir la trampilla y saca un { $die }. La madera cruje, pero no cede.
       *[helicopter] { $who } intenta arrancar el helicóptero y saca un { $die }. El motor tose y se apaga.
    }
    .why = Solo sirve { SAY("roll", $house_to_take_off) }, y las balas no ayudan. Hay un intento por turno.
take-off = { $escape ->
        [trapdoor] ¡{ $who } saca un { $die } y la trampilla se abre!
       *[helicopter] ¡{ $who } saca un { $die } y el helicóptero despega!
    } { $count ->
        [one] Gana { $names }.
       *[other] Ganan { $names }.
    }
    .why = { $escape ->
        [trapdoor] Bajan todos los que se encuentran en la loseta donde está { the-tile }, dentro o fuera, y la partida termina.
       *[helicopter] Suben a bordo todos los que están en { the-tile }, en cualquiera de sus casillas, y la partida termina.
    }

## The zombies

chase = { $count ->
        [one] Un { foe } avanza hacia { $target }.
       *[other] Los { $count } zombis más cercanos avanzan hacia { $target }.
    } { $arrived ->
        [0] {""}
        [one] ¡Uno llega a su casilla!
       *[other] ¡Dos llegan a su casilla!
    }
    .why = Los zombis persiguen a quien juega después. Casillas que les faltaban para llegar: { $distances }. { $runners ->
        [0] Cada uno da un paso.
       *[other] Los perros y los infectados dan hasta 2 pasos; los demás, uno.
    } { $tied ->
        [1] Había un empate, y lo resolvió { $chooser }.
       *[0] {""}
    }
no-chase = Ningún zombi avanza hacia { $target }.
    .why = Ninguno puede acercarse más: en una casilla caben 2 zombis como mucho.
repopulate = { $count ->
        [one] Aparece un { foe } nuevo en { the-tile }, justo en el centro.
       *[other] Aparecen zombis nuevos en el centro de { $count } losetas.
    }
    .why = Al final del turno, se pone un zombi en cada loseta que no tenga zombis ni peones. { $special ->
        [0] {""}
       *[other] El tipo de zombi depende del lugar. Esta vez: { THINGS($foes) }.
    }
