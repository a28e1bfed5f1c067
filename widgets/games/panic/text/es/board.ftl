## The start screen

note-stand-ins = El reglamento no trae las piezas, así que sus números son un añadido nuestro: nosotros elegimos cuántas hay y cómo son.
note-theme = Para docentes y familias: es un juego de terror con sierras, mostrado aquí con muñecos de madera y sin sangre.

option-mode = Variante
    .about = El cooperativo fácil añade intercambios y suaviza los relojes. En «el último vive», los jugadores pueden atacarse.
    .is-normal = Normal
    .is-easy = Cooperativo fácil
    .is-last = El último vive
option-jokers = Comodines
    .about = Sin comodines cuesta más formar grupos.
    .is-true = Con
    .is-false = Sin
option-set_size = Esferas por grupo
    .about = Con nuestras piezas, los grupos más grandes son casi imposibles.
    .is-3 = 3
    .is-4 = 4
    .is-5 = 5
option-blackout = Apagón
    .about = Sin la casilla del apagón nadie puede huir. Pero todos se quedan a ayudar, así que no siempre es más difícil.
    .is-true = Con
    .is-false = Sin
option-refill_first = Robar hasta { $house_hand_size } al empezar la ronda
    .about = El reglamento no lo deja claro. Nosotros decidimos que sí.
    .is-true = Sí
    .is-false = No
option-kept_twice = Las fichas retenidas actúan dos veces
    .about = El reglamento no lo deja claro. Nosotros decidimos que sí.
    .is-true = Sí
    .is-false = No

## The table

meter-badge = Placa
meter-blackout = Apagón
meter-gears = Engranajes
meter-label = El medidor. Casillas hasta la placa: { $badge }. Casillas hasta los engranajes: { $gears }.
seat-resting = Descansa
supply-pile = Montón
supply-discards = Descartes
supply-die = Dado
piece-saw = { $saw ->
       *[head] Sierra de la cabeza
        [left-arm] Sierra del brazo izquierdo
        [right-arm] Sierra del brazo derecho
        [left-leg] Sierra de la pierna izquierda
        [right-leg] Sierra de la pierna derecha
    }. Casillas hasta la roja: { $distance }.
piece-motor = { $motor ->
       *[head] Motor de la cabeza
        [arms] Motor de los brazos
        [legs] Motor de las piernas
    }: { $off ->
        [1] apagado
       *[0] encendido
    }.
described-hand = { $count ->
    [0] { $who } no tiene fichas.
   *[other] { $who } tiene { THINGS($tokens) }.
}
described-saws = { $moved ->
    [0] Todas las sierras están en su base.
    [4] La otra sierra está en su base.
    [5] Ninguna sierra está en su base.
   *[other] Las demás sierras están en su base.
}
described-dice = En esta ronda sacó: { $faces }.

## How to make each choice

how-ask-swap = Toca las fichas que no quieras.
how-ask-saw = Toca uno de los carriles iluminados de tu mesa.
how-ask-six = Toca un carril o un motor iluminado.
    .pass = No usar el 6
how-ask-last-six = Toca un carril o un motor de tu mesa, o ataca tocando el carril de un rival.
    .headline = { $who }, ¿qué haces con tu 6?
    .pass = No usar el 6
choose-table = Ver a { $name }
how-ask-attach = Toca una esfera del color que quieras.
    .pass = No unirlo
how-ask-trade = Toca una de tus fichas y después la que quieres conseguir.
    .giving = Das { THINGS($tokens) }. Ahora toca la ficha que quieres, en otra mano.
    .taking = Le pides a { $other } { THINGS($tokens) }. Ahora toca la ficha que das.
    .pass = No intercambiar
how-ask-accept = El intercambio solo se hace si aceptas.
choose-swap = { $count ->
    [0] No cambiar nada
    [one] Cambiar 1 ficha
   *[other] Cambiar { $count } fichas
}
choose-accept = Sí, acepto
choose-decline = No, gracias

## Experiments

question-harder = ¿Cuánto cuesta cada opción difícil de Panic?
question-panic-rulings = ¿Importan nuestras decisiones en Panic?
question-panic-players = ¿Cómo cambia Panic con más jugadores?
