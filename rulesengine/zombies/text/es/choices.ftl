## Questions

ask-pile = { $house_tiles_per_turn ->
    [one] { $who }, ¿de qué montón robas tu loseta?
   *[other] { $who }, ¿de qué montón robas tu { SAY("nth", $nth) } loseta?
}
ask-deck = { $count ->
    [one] { $who }, te falta 1 carta. ¿De qué mazo la robas?
   *[other] { $who }, te faltan { $count } cartas. ¿De qué mazo robas la siguiente?
}
ask-lay = { $gaps ->
    [0] { $who }, robaste { the-tile }. ¿Dónde va?
   *[other] { $who }, { the-tile } encaja en un hueco, un lugar con losetas por los 4 lados, así que tiene que ir ahí.
}
ask-replace = { $who }, { the-tile } no se puede colocar en ninguna parte. ¿A qué loseta sustituye?
ask-step-aside = { $who }, { the-tile } sustituyó a la loseta donde estabas. ¿Adónde vas?
ask-stock = { $counters ->
    [0] { $who }, te toca poner { n-zombies } en { the-tile }.
    [one] { $who }, te toca poner { n-zombies } y 1 ficha en { the-tile }.
   *[other] { $who }, te toca poner { n-zombies } y { $counters } fichas en { the-tile }.
}
ask-cards = { $who }, puedes jugar, descartar o intercambiar una carta.
ask-give = { $who }, { $other } te ofrece { QUOTED($card) }. ¿Qué le ofreces a cambio?
ask-accept = { $who }, ¿le das { QUOTED($given) } a { $other } a cambio de { QUOTED($taken) }?
ask-in-secret = { $who }, tienes un intercambio pendiente con { $other }.
ask-move = { $escape ->
    [trapdoor] { $who }, ¡estás sobre la trampilla! ¿Intentas abrirla?
    [helicopter] { $who }, ¡estás en el helicóptero! ¿Intentas despegar?
   *[none] { $left ->
        [one] { $who }, puedes avanzar 1 casilla más.
       *[other] { $walked ->
            [0] { $who }, puedes avanzar hasta { $left } casillas.
           *[other] { $who }, puedes avanzar hasta { $left } casillas más.
        }
    }
}
ask-miss = { $who }, tu total es { $total } y necesitas { $needed }. ¿Con qué pagas el fallo?
ask-flee = { $ways ->
    [0] { $who }, tienes { n-lives } y no puedes huir: hay zombis que te cierran el paso.
   *[other] { $who }, tienes { n-lives }. ¿Vuelves a tirar o huyes?
}
ask-chase = { $who }, los zombis más cercanos avanzan hacia { $target }. Hay un empate, así que eliges tú.

## Why not: tiles

refuse-pile-empty = Ya no quedan losetas en el montón { NAME($zone, form: "of") }.
refuse-pile-shut = Todavía no hay camino hacia { the-zone }. Podrás robar de su montón cuando { the-tile } esté en el mapa.
refuse-pile-stuck = Ahora mismo no se puede colocar ninguna loseta del montón { NAME($zone, form: "of") }.
refuse-tile-taken = Ahí ya hay una loseta.
refuse-tile-alone = La loseta nueva tiene que tocar un lado de otra que ya esté en el mapa.
refuse-tile-zones = El lado { side-name } no encaja: uniría { NAME($mine, form: "the") } con { NAME($theirs, form: "the") }. Dos zonas solo se unen por una loseta de conexión.
refuse-tile-blocks = { $ways ->
    [open] El lado { side-name } no encaja: está cerrado y taparía el paso.
    [corridors] El lado { side-name } no encaja: está cerrado y taparía el pasillo vecino.
   *[streets] El lado { side-name } no encaja: está cerrado y taparía la calle vecina.
}
refuse-tile-dead-end = { $ways ->
    [corridors] El lado { side-name } no encaja: su pasillo chocaría con un lado cerrado.
   *[streets] El lado { side-name } no encaja: su calle chocaría con un lado cerrado.
}
refuse-tile-unjoined = { $ways ->
    [open] Ahí no se uniría a ningún terreno abierto, así que nadie podría llegar a la loseta.
    [corridors] Ningún pasillo lleva a ese lugar, así que nadie podría llegar a la loseta.
   *[streets] Ninguna calle lleva a ese lugar, así que nadie podría llegar a la loseta.
}
refuse-tile-gap = { $count ->
    [one] Esta loseta encaja en un hueco, un lugar con losetas por los 4 lados, así que tiene que ir ahí.
   *[other] Esta loseta encaja en { $count } huecos, lugares con losetas por los 4 lados, así que tiene que ir en uno de ellos.
}
refuse-tile-closes = { $count ->
    [one] Así se cerraría el mapa: la última loseta no encajaría en ninguna parte.
   *[other] Así se cerraría el mapa: ninguna de las otras { $count } losetas encajaría ya en él.
}
refuse-zone-closes = { $count ->
    [one] Así se cerraría { the-zone }: su última loseta no encajaría en ninguna parte.
   *[other] Así se cerraría { the-zone }: no encajaría ninguna de las { $count } losetas que le faltan.
}
refuse-replace-nothing = Ahí no hay ninguna loseta que sustituir.
refuse-replace-town-square = La Plaza Central nunca se sustituye: es donde se vuelve a empezar.
refuse-replace-crossroads = Los 4 primeros cruces solo se sustituyen si no sirve ninguna otra loseta.
refuse-replace-connection = Esa loseta nunca se sustituye: es el único camino hacia { the-zone }.
refuse-replace-elsewhere = Para colocar { the-tile } solo se puede quitar una loseta { NAME($zone, form: "of") }.
refuse-replace-closes = Si la pones ahí, otra zona se queda sin lugar para sus losetas.
refuse-replace-cuts-off = Si la pones así, una parte del mapa queda aislada.
refuse-step-aside = Ve a una loseta vecina, a la casilla donde se une con la nueva.
refuse-stock-indoors = En { the-tile }, las piezas van dentro del edificio mientras quepan: como mucho, un zombi y una ficha por casilla.
refuse-stock-road = { $ways ->
    [open] Van en la loseta nueva, uno por casilla.
    [corridors] Los zombis van en las casillas de pasillo de la loseta nueva, uno por casilla.
   *[streets] Los zombis van en las casillas de calle de la loseta nueva, uno por casilla.
}

## Why not: moving and fighting

refuse-off-the-map = Ahí no hay loseta, así que no hay dónde pisar.
refuse-unnamed = { $ways ->
    [open] Eso es agua, y no se puede pisar.
    [corridors] Esa tienda no tiene nombre, así que nadie puede entrar.
   *[streets] Ese edificio no tiene nombre, así que nadie puede entrar.
}
refuse-already-here = { $who } ya está en esa casilla.
refuse-too-far = Queda demasiado lejos: está a { $distance } casillas de { $who }, que puede avanzar { $left }.
refuse-diagonal = Nadie se mueve en diagonal. Esa casilla está a { $distance } pasos de { $who }, que puede avanzar { $left }.
refuse-no-door = Por ese lado no hay puerta. Dando la vuelta son { $distance } casillas, y { $who } puede avanzar { $left }.
refuse-no-shortcut = No se puede pasar directamente. Dando la vuelta son { $distance } casillas, y { $who } puede avanzar { $left }.
refuse-take-off = { $piles ->
    [one] Para despegar, { $who } tiene que estar en la casilla central del Helipuerto.
   *[other] Para escapar, { $who } tiene que estar en la casilla central de una loseta de escape, como un helipuerto.
}
refuse-bullets-take-off = Las balas no suman nada a la tirada para escapar. El { SAY("or-more", $house_to_take_off) } tiene que salir en el dado.
refuse-bullets-no-fight = Las balas solo se gastan en una tirada de lucha, y { $who } no está luchando.
refuse-shoot-far = No se dispara de lejos. Para luchar contra un zombi, { $who } tiene que estar en su casilla.
refuse-bullet-count = Con un total de { $total }, la cantidad justa de balas es { $short }.
refuse-bullets = No hay suficientes balas: hay que gastar { $short }, y { $who } tiene { $held }.
refuse-flee-early = { $who } tiene que pagar primero el fallo. Solo se puede huir después de perder una vida, o media contra un perro.
refuse-flee-back = { $who } ya se movió en este turno, así que solo puede huir a la casilla de la que venía.
refuse-flee-far = { $who } solo puede dar un paso al huir: a una casilla vecina y sin atravesar paredes.
refuse-flee-zombie = { $who } no puede huir a una casilla donde hay un zombi.
refuse-chase = De los zombis que pueden avanzar hacia { $target }, { $house_chasers ->
    [one] se mueve el más cercano
   *[other] se mueven los { $house_chasers } más cercanos
}, y como mucho quedan 2 en una casilla.
refuse-chase-far = Ese zombi está a { $distance } casillas de { $target }. Los que se mueven están más cerca: como mucho, a { $furthest } de su peón.

## Why not: cards

refuse-deck-empty = En el mazo { NAME($deck, form: "of") } no hay nada que robar: todas sus cartas están en las manos o en la mesa.
refuse-not-held = { $zone ->
    [table] { $who } no tiene ese objeto en la mesa.
   *[hand] { $who } no tiene esa carta en la mano.
}
refuse-item-elsewhere = Para poner este objeto en la mesa, { $who } tiene que estar en { the-tile }, dentro del edificio.
refuse-own-target = { QUOTED($card) } se juega contra un rival, nunca contra ti.
refuse-aim = { $aim ->
    [rival] { QUOTED($card) } se juega contra un rival.
    [square] { QUOTED($card) } se juega sobre una casilla.
   *[self] La carta { QUOTED($card) } solo le sirve a quien la juega.
}
refuse-pawn-where = { $where ->
    [street] { $ways ->
        [open] Para jugar { QUOTED($card) }, { $target } tiene que estar en la calle o en terreno abierto.
       *[streets] Para jugar { QUOTED($card) }, { $target } tiene que estar en la calle.
    }
   *[building] Para jugar { QUOTED($card) }, { $target } tiene que estar en un edificio.
}
refuse-square-where = { $where ->
    [street] { $ways ->
        [open] { QUOTED($card) } solo funciona en la calle o en terreno abierto.
       *[streets] { QUOTED($card) } solo funciona en una casilla de calle.
    }
   *[building] { QUOTED($card) } solo funciona en una casilla de un edificio.
}
refuse-no-ground = Ahí no puede estar nadie, ni siquiera un zombi.
refuse-reach = Esa casilla está a { $distance } pasos de tu peón, y las cartas solo llegan hasta { $reach }.
refuse-lasting = No hace falta usar { QUOTED($card) }: este objeto funciona siempre, mientras esté en la mesa.
refuse-too-late = Ya es tarde: { $target } acaba de perder su última vida.
refuse-full-lives = { $target } ya tiene { SAY("lives", $house_most_lives) }, que es el máximo.
refuse-full-bullets = { $target } ya tiene { SAY("bullets", $house_most_bullets) }, que es el máximo.
refuse-no-bullets = { $target } no tiene balas que perder.
refuse-slowed = A { $target } ya le quitaron casillas en este movimiento.
refuse-no-roll = { QUOTED($card) } se juega justo después de una tirada de lucha, y { $target } no tiene ninguna pendiente.
refuse-no-items = { $target } no tiene objetos en la mesa.
refuse-no-cards = { $target } no tiene cartas en la mano.
refuse-shift = Elige otra casilla, a { SAY("squares", $amount) } como mucho.
refuse-no-zombie = Para jugar { QUOTED($card) } hace falta una casilla con un zombi.
refuse-crowded = Quedarían { $count } zombis en una casilla, y el máximo es 2.
refuse-trade-alone = Para un intercambio hace falta otro jugador.
refuse-trade-supplies = { $counter ->
    [life] Las vidas no se pueden pasar a otro jugador. Solo se intercambian cartas y objetos.
   *[bullet] Las balas no se pueden pasar a otro jugador. Solo se intercambian cartas y objetos.
}
refuse-trade-nothing = { $other } no tiene nada que dar a cambio.
refuse-trade-apart = Ese intercambio incluye un objeto de la mesa, así que necesitas compartir casilla con { $other }.
refuse-trade-first = Primero hay que responder al intercambio.

## The careful bot's reasons. `.advice` says one to a person, in a hint.

because-pile = { $found ->
        [0] { $who } busca por dónde escapar en { the-zone }.
       *[1] { $who } ya no tiene losetas de escape que buscar, así que agranda { the-zone }.
    }
    .advice = { $found ->
        [0] En { the-zone } puedes encontrar por dónde escapar.
       *[1] Ya no tienes losetas de escape que buscar, así que agranda { the-zone }.
    }
because-room = { $who } elige el lugar que deja más espacio para { the-zone }.
    .advice = Es el lugar que deja más espacio para { the-zone }.
because-deck = { $who } prefiere tener cartas de mazos distintos.
    .advice = Conviene tener cartas de mazos distintos.
because-explores = { $who } quiere estar cerca de la expansión cuando aparezca su loseta de escape.
    .advice = Te conviene estar cerca de la expansión cuando aparezca su loseta de escape.
because-helipad-near = { $who } quiere salir con ventaja, y ese lugar queda a { n-steps } de su peón.
    .advice = Así sales con ventaja: ese lugar queda a { n-steps } de tu peón.
because-supplies-near = { $who } quiere tener cerca lo que hay dentro.
    .advice = Así tendrás cerca lo que hay dentro.
because-compact = { $who } prefiere un mapa compacto, sin caminatas largas.
    .advice = En un mapa compacto no hay caminatas largas.
because-fewest-zombies = { $who } elige la salida con menos zombis.
    .advice = Es la salida con menos zombis.
because-suggested = { $who } da por buenas las casillas sugeridas.
    .advice = Las casillas sugeridas te sirven.
because-away-from-me = { $who } prefiere que los zombis le queden lejos.
    .advice = Así los zombis te quedan lejos.
because-take-off = { $who } lo intenta siempre que puede, porque no cuesta nada.
    .advice = Intentarlo no te cuesta nada.
because-way-out = { $who } va hacia { the-tile }, cuyo centro tenía a { n-steps } de distancia.
    .advice = Dirígete hacia { the-tile }: su centro está a { n-steps } de distancia.
because-supplies = { $who } busca algo útil en { the-tile }.
    .advice = En { the-tile } hay algo útil.
because-waiting = { $who } no ve nada por lo que valga la pena luchar hasta que haya por dónde escapar.
    .advice = No vale la pena luchar hasta que haya por dónde escapar.
because-weak = { $who } no tiene fuerzas para luchar contra el siguiente zombi.
    .advice = No tienes fuerzas para luchar contra el siguiente zombi.
because-few-bullets = { $who } no tiene suficientes balas: tendría que gastar { $short }.
    .advice = No tienes suficientes balas: tendrías que gastar { $short }.
because-few-lives = { $who } solo tiene { n-lives } y prefiere no arriesgarse.
    .advice = Solo tienes { n-lives }, y es mejor no arriesgarse.
because-cheap = { $who } prefiere gastar { n-bullets } a perder { the-bite }.
    .advice = Es mejor gastar { n-bullets } que perder { the-bite }.
because-saves-bullets = { $who } prefiere perder { the-bite } antes que gastar { $short } balas.
    .advice = Es mejor perder { the-bite } que gastar { $short } balas.
because-cornered = { $who } no tiene adónde huir.
    .advice = No tienes adónde huir.
because-strong = { $who } puede permitirse otro intento.
    .advice = Puedes permitirte otro intento.
because-last-life = { $who } no quiere arriesgar su última vida.
    .advice = No arriesgues tu última vida.
because-item = { $who } quizá no vuelva a pasar por aquí.
    .advice = Quizá no vuelvas a pasar por aquí.
because-offer = { $who } espera conseguir algo más útil.
    .advice = Puede que consigas algo más útil.
because-useless = { $who } no necesita esa carta por ahora y quiere una nueva.
    .advice = Por ahora no la necesitas, y una nueva puede ser mejor.
because-good-trade = { $who } cree que es un buen trato.
    .advice = Es un buen trato.
because-bad-trade = { $who } no ve qué ganaría con eso.
    .advice = No ganarías nada.
because-heal = { $who } quiere tener más vidas antes de la próxima lucha.
    .advice = Te conviene tener más vidas antes de la próxima lucha.
because-reload = A { $who } le caben todas las balas.
    .advice = Te caben todas las balas.
because-saves-roll = Así, { $who } convierte un fallo en una victoria.
    .advice = Así conviertes un fallo en una victoria.
because-bad-roll = A { $who } esa tirada le habría salido cara.
    .advice = Esa tirada te saldría cara.
because-hurry = A { $who } le falta más de un movimiento para llegar a la salida.
    .advice = Te falta más de un movimiento para llegar a la salida.
because-clear = { $who } habría tenido que luchar contra ese zombi.
    .advice = Si no, tendrías que luchar contra ese zombi.
because-ahead = { $who } no quiere que un rival que lleva ventaja escape antes.
    .advice = No dejes que un rival que lleva ventaja escape antes.
