# Each message says what happened, and its `.why` says why.

## Sentences that several entries share

saw-result = { $result ->
   *[moved] La { saw-name } avanza y queda a { squares } de la roja.
    [cut] ¡La { saw-name } llega a su casilla roja!
    [held] La { saw-name } debería avanzar, pero su motor está apagado.
    [finished] Le toca a la { saw-name }, que ya está en la casilla roja.
}
towards-gears = { $distance ->
    [0] ¡El marcador llega a los engranajes!
   *[other] El marcador avanza y queda a { squares } de los engranajes.
}
towards-badge = { $distance ->
    [0] ¡El marcador llega a la placa!
   *[other] El marcador avanza y queda a { squares } de la placa.
}
which-die = { $dice ->
    [one] { $who } cambió 1 ficha, así que tira 1 dado.
   *[other] { $who } cambió { $dice } fichas, así que tira { $dice } dados: esta es la { ordinal } tirada.
}

## Setup

# Overrides the shared text.
opening = Tu objetivo es salir de la mesa con vida.
    .why = La fila de casillas de arriba es el medidor, y el marco amarillo que la recorre es el marcador. Si llega a la placa de policía, se salvan quienes sigan en la partida. Si llega a los engranajes, gana el villano.
set-up = Juegan { $names }. Cada cual tiene un muñeco sobre una mesa, con 5 sierras y 3 motores que las mueven.
    .why = Cada sierra sale de su base, al inicio de su carril, y corta cuando llega a la casilla roja, { $advances ->
        [0] que está al final
        [one] a 1 casilla
       *[other] a { $advances } casillas
    }. Perder un brazo o una pierna no te elimina; perder la cabeza, sí.
place-marker = El marcador empieza en el centro del medidor, a { squares } de cada extremo.
    .why = La casilla de la luna es el apagón. Mientras el marcador esté ahí, huye quien tenga sus 5 sierras en la base.
place-marker-off-centre = El marcador va a su casilla de salida, a { squares } de la placa y a { $gears } de los engranajes.
    .why = { place-marker.why }
mix-tokens = Las { $count } fichas se mezclan boca abajo en un montón.
    .why = Las redondas son buenas: varias esferas del mismo color forman un grupo, que acerca el marcador a la placa, y los comodines valen por cualquier color. Las cuadradas son malas: las fichas de sierra mueven tus sierras y los relojes hacen perder tiempo.
deal = { $who } recibe { THINGS($tokens) }.
    .why = Cada jugador empieza con { $house_hand_size } fichas, que forman su mano. Tomar fichas del montón se llama robar.
order = Cada fase se juega en este orden: { $names }.
    .why = Una ronda tiene 7 fases, y todos terminan una antes de empezar la siguiente. Las manos están siempre a la vista.
mode-easy = Esta partida es un cooperativo fácil.
    .why = Al llegar a la fase 5, puedes darle una ficha a alguien a cambio de una suya. Y, haya los relojes que haya, entre todos solo mueven el marcador 1 casilla.
mode-last = Esta partida usa la variante «el último vive».
    .why = Con un 6 puedes hacer avanzar una sierra de un rival, y el villano perdona a la última persona que quede en una mesa.
no-jokers = { $count ->
        [0] No hay comodines que devolver a la caja, así que sigue habiendo { $left } fichas.
        [one] El comodín vuelve a la caja y quedan { $left } fichas.
       *[other] Los { $count } comodines vuelven a la caja y quedan { $left } fichas.
    }
    .why = Esta partida es más difícil: los grupos tienen que ser de esferas de verdad.
bigger-sets = En esta partida, un grupo necesita { $size } esferas del mismo color.
    .why = Es mucho más difícil que con las 3 de siempre.
no-blackout = Se tacha la casilla del apagón.
    .why = En esta partida nadie puede huir, así que ahora es una casilla como las demás.

## Phase 1

round = Empieza la ronda { $round }.
    .why = { $limit ->
        [one] La casilla del marcador muestra 1 dado, así que en esta ronda cada jugador puede cambiar 1 ficha.
       *[other] La casilla del marcador muestra { $limit } dados, así que en esta ronda cada jugador puede cambiar hasta { $limit } fichas.
    }
refill = { $who } roba { THINGS($tokens) }.
    .why = { $had ->
        [0] La ronda empieza con { $house_hand_size } fichas en cada mano, y { $who } no tenía ninguna.
       *[other] La ronda empieza con { $house_hand_size } fichas en cada mano, y { $who } tenía { $had }.
    }
no-refill = Todavía no roba nadie.
    .why = En esta partida las manos no se completan al empezar la ronda: hasta la fase 4, cada cual tiene solo lo que guardó.
no-set = Nadie tiene un grupo.
    .why = Un grupo son { $size } esferas del mismo color. Haría avanzar el marcador hacia la placa.
set = ¡{ $who } tiene un grupo: { THINGS($tokens) }! { towards-badge }
    .why = Para un grupo hacen falta { $size } del mismo color. { $who } lo entrega, descarta el resto de su mano sin sufrir ningún daño y descansa hasta la próxima ronda.
rest = { $phase ->
       *[swap] { $who } descansa y no cambia nada.
        [dice] { $who } descansa y no tira dados.
        [draw] { $who } descansa y no roba.
        [resolve] { $who } descansa y no puede intercambiar.
        [keep] { $who } descansa y no tiene nada que guardar.
    }
    .why = { $who } entregó un grupo, así que no juega en lo que queda de ronda.
swap = { $who } cambia { THINGS($tokens) }.
    .why = { $count ->
        [one] El límite de esta ronda es { $limit }. Cambiar 1 ficha le costará tirar 1 dado en la fase 3, y la ficha nueva llega en la fase 4.
       *[other] El límite de esta ronda es { $limit }. Cambiar { $count } fichas le costará tirar { $count } dados en la fase 3, y las fichas nuevas llegan en la fase 4.
    }
swap-none = { $who } no cambia ninguna ficha.
    .why = El límite de esta ronda es { $limit }, pero cambiar no es obligatorio. Quien no cambia nada no tira dados.
swap-empty = { $who } no tiene fichas que cambiar.
    .why = No guardó nada de la ronda anterior, y en esta partida las fichas nuevas solo llegan en la fase 4.

## Phases 2 and 5

kept-none = Nadie se ha quedado con fichas de sierra ni con relojes.
    .why = Ahora actuarían las fichas de sierra y los relojes sin cambiar. Como no hay, no pasa nada.
saw-token = { $held ->
        [one] { $who } tiene que usar una ficha de sierra. { saw-result }
       *[other] { $who } tiene que usar la { ordinal } de sus { $held } fichas de sierra. { saw-result }
    }
    .why = { $phase ->
        [kept] { $who } no cambió esa ficha. Cada ficha de sierra que te quedas hace avanzar una sierra distinta de tu mesa, y tú eliges cuál.
       *[resolve] Ahora cada ficha de sierra de tu mano hace avanzar una sierra distinta de tu mesa. Tú eliges cuál, y { $who } eligió la { saw-name }.
    }
spare-saws = { $count ->
        [one] A { $who } le queda 1 ficha de sierra, pero no hace nada.
       *[other] A { $who } le quedan { $count } fichas de sierra, pero no hacen nada.
    }
    .why = No queda ninguna sierra que elegir: todas están en su casilla roja o ya se eligieron en esta fase.
clock = { $held ->
        [one] Suena el reloj de { $who }. { towards-gears }
       *[other] Suena un reloj de { $who } ({ $nth } de { $held }). { towards-gears }
    }
    .why = { $phase ->
        [kept] { $who } no cambió ese reloj. Cada reloj que te quedas les cuesta 1 casilla a todos.
       *[resolve] Ahora cada reloj que haya en una mano les cuesta 1 casilla a todos.
    }
kept-stay = { $count ->
        [one] { $names } sigue teniendo las fichas que acaban de actuar.
       *[other] { $names } siguen teniendo las fichas que acaban de actuar.
    }
    .why = Las fichas usadas no se descartan hasta la fase 6, así que esas fichas de sierra y esos relojes volverán a actuar en la fase 5, salvo que antes un grupo vacíe la mano.
kept-spent = { $count ->
        [one] { $names } pone boca abajo las fichas que acaban de actuar: están gastadas.
       *[other] { $names } ponen boca abajo las fichas que acaban de actuar: están gastadas.
    }
    .why = En esta partida, una ficha de sierra o un reloj actúa una sola vez. Aun así, ocupa un lugar en la mano hasta la fase 6.
no-saws = Nadie tiene fichas de sierra que usar.
    .why = Cada una habría hecho avanzar una sierra de quien la tuviera.
no-clocks = Nadie tiene relojes que usar.
    .why = Los relojes habrían movido el marcador hacia los engranajes.

## Phase 3

roll = { $who } saca un { $face }. { saw-result }
    .why = { which-die } El { $face } es el número de la { saw-name }.
roll-six = ¡{ $who } saca un 6, el único número bueno!
    .why = { which-die } El 6 no mueve ninguna sierra por sí solo: quien lo saca elige qué hacer con él.
roll-none = { $who } no tira ningún dado.
    .why = Se tira un dado por cada ficha cambiada, y { $who } no cambió ninguna.
six-pull = { $square ->
        [0] { $who } usa el 6 para devolver a su base la { saw-name }.
       *[other] { $who } usa el 6 para hacer retroceder la { saw-name }, que queda a { squares } de la roja.
    }
    .why = Con un 6 puedes hacer retroceder 1 casilla una de tus sierras.
six-motor = { $who } usa el 6 para apagar el { motor-name }.
    .why = Un motor apagado frena el próximo avance de una sierra que dependa de él.
six-pass = { $who } no usa el 6.
    .why = Usar un 6 no es obligatorio, pero no se puede guardar para después.
motor-holds = La { saw-name } de { $who } no se mueve, y el { motor-name } vuelve a encenderse.
    .why = Un motor apagado frena un solo avance. El siguiente sí contará.
finished-saw = A { $who } no le pasa nada.
    .why = La { saw-name } ya cortó, y una sierra que está en su casilla roja no vuelve a moverse.
amputation = El muñeco de { $who } pierde { limb-name }, pero { $who } sigue jugando.
    .why = Perder un brazo o una pierna no te elimina. Pero la { saw-name } llegó a la casilla roja y ya no volverá a su base, y para huir necesitas las 5 en la base.

## Phase 4

draw = { $who } roba { THINGS($tokens) }.
    .why = { $had ->
        [0] Ahora todos completan su mano hasta { $house_hand_size } fichas, y { $who } no tenía ninguna.
       *[other] Ahora todos completan su mano hasta { $house_hand_size } fichas, y { $who } tenía { $had }.
    }
draw-none = { $who } no roba nada.
    .why = Solo se roba hasta tener { $house_hand_size } fichas, y { $who } ya tiene { $house_hand_size }.
rebuild-pile = Las { $count } fichas descartadas se mezclan y forman un montón nuevo.
    .why = El montón se acabó y todavía hay que robar.

## Phase 6

attach = { $who } une un comodín al { colour-name }.
    .why = Así forma pareja con una esfera de ese color y se puede guardar. Desde ahora solo cuenta como { colour-name }.
attach-none = { $count ->
        [one] { $who } deja un comodín sin unir.
       *[other] { $who } deja { $count } comodines sin unir.
    }
    .why = Unirlo no es obligatorio, pero un comodín sin color no forma pareja, así que se descartará.
keep-some = { $who } guarda { THINGS($kept) }, y descarta { THINGS($lost) }.
    .why = Para la próxima ronda solo se guardan dos o más fichas del mismo color. Todo lo demás se descarta.
keep-none = { $who } descarta toda su mano: { THINGS($lost) }.
    .why = Solo se guardan dos o más fichas del mismo color, y { $who } no tiene ninguna pareja así. Las fichas de sierra y los relojes nunca se guardan.
keep-all = { $who } guarda toda su mano: { THINGS($kept) }.
    .why = Cada ficha tiene otra de su color, así que no descarta nada.

## Phase 7

tick = Pasa el tiempo. { towards-gears }
    .why = Todas las rondas terminan así, de modo que hace falta más de un grupo por ronda para acercarse a la placa.

## Endings

end-rescued = ¡Llega la policía y rescata a { $names }!
    .why = El marcador llegó a la placa, y eso salva a todos los que siguen en una mesa.
end-gears = El villano pone en marcha todas las sierras a la vez. Es el fin para { $names }.
    .why = El marcador llegó a los engranajes, así que quedan fuera todos los que siguen en una mesa.
end-beheaded = El muñeco de { $who } pierde la cabeza, y { $who } queda fuera de la partida.
    .why = La sierra de la cabeza llegó a su casilla roja. Es el único corte al que nadie sobrevive.
end-escaped = { $count ->
        [one] ¡{ $names } huye en la oscuridad!
       *[other] ¡{ $names } huyen en la oscuridad!
    }
    .why = El marcador está en la casilla del apagón, donde se escapa quien tenga sus 5 sierras en la base.
no-escape = Se va la luz, pero nadie puede huir.
    .why = Para escapar en el apagón necesitas tener tus 5 sierras en la base, y nadie las tiene.
end-spared = El villano deja ir a { $who }.
    .why = En «el último vive», el villano perdona a la última persona que queda en una mesa.
end-unfinished = La partida se suspende, sin un final para { $names }.
    .why = Una partida entre bots se detiene después de { $round } rondas.
others-go-on = { $count ->
        [one] { $names } sigue jugando sin compañía.
       *[other] { $names } siguen jugando.
    }
    .why = Quien sale de la partida descarta su mano. El juego continúa mientras quede alguien en una mesa.
game-over = { $count ->
        [0] La partida termina en la ronda { $round }. Nadie logró salir.
        [one] La partida termina en la ronda { $round }. { $names } salió con vida.
       *[other] La partida termina en la ronda { $round }. { $names } salieron con vida.
    }
    .why = Ya nadie sigue jugando, así que cada jugador tiene su final.
game-called-off = La partida queda sin terminar en la ronda { $round }.
    .why = Los bots podrían seguir jugando sin fin, así que tienen un límite de rondas.

## Variants

attack = ¡{ $who } ataca a { $other } con su 6! { saw-result }
    .why = En «el último vive», con un 6 puedes hacer avanzar una sierra de un rival.
trade-none = { $who } no propone ningún intercambio.
    .why = En el cooperativo fácil, cada jugador puede intercambiar ahora una ficha, pero no es obligatorio.
trade-offer = { $who } le ofrece a { $other } { THINGS($given) } a cambio de { THINGS($taken) }.
    .why = En el cooperativo fácil, cada jugador puede intercambiar una ficha antes de buscar grupos.
trade = { $who } acepta: recibe { THINGS($given) } y le da a { $other } { THINGS($taken) }.
    .why = El intercambio solo se hace si ambas partes quieren.
trade-declined = { $who } rechaza la oferta de { $other }.
    .why = Sin acuerdo no hay intercambio, así que las fichas se quedan donde están.
trade-done = { $who } no puede proponer un intercambio.
    .why = Cada jugador intercambia una sola vez por ronda, y { $who } ya lo hizo.
trade-alone = { $who } no tiene con quién intercambiar.
    .why = El resto descansa, ya intercambió o salió de la partida.
easy-clocks = { $count ->
        [one] Suena el reloj de { $names }. { towards-gears }
       *[other] Los { $count } relojes de { $names } suenan como uno solo. { towards-gears }
    }
    .why = En el cooperativo fácil, todos los relojes juntos mueven el marcador solo 1 casilla.
