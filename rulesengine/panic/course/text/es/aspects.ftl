## Names, for NAME()

name-head = sierra de la cabeza
name-left-arm = sierra del brazo izquierdo
name-right-arm = sierra del brazo derecho
name-left-leg = sierra de la pierna izquierda
name-right-leg = sierra de la pierna derecha
name-arms = motor de los brazos
name-legs = motor de las piernas
name-red = rojo
name-blue = azul
name-green = verde
name-yellow = amarillo

## Aspects. The answers of one exercise differ only in their values.

aspect-marker = { $value ->
    [0] El marcador está en la casilla de la placa.
    [one] El marcador está a 1 casilla de la placa.
   *[other] El marcador está a { $value } casillas de la placa.
}
aspect-saw = { $distance ->
    [0] { $who } tiene la { NAME($saw) } en su casilla roja.
    [one] { $who } tiene la { NAME($saw) } a 1 casilla de la roja.
   *[other] { $who } tiene la { NAME($saw) } a { $distance } casillas de la roja.
}
aspect-motor = { $value ->
    [1] { $who } tiene el { motor } apagado.
   *[0] { $who } tiene el { motor } encendido.
}
motor = { $motor ->
    [head] motor de la cabeza
   *[other] { NAME($motor) }
}
aspect-hand = { $count ->
    [0] { $who } no tiene ninguna ficha.
   *[other] { $who } tiene { THINGS($value) }.
}
aspect-tokens = { $value ->
    [one] { $who } tiene 1 ficha.
   *[other] { $who } tiene { $value } fichas.
}
aspect-drawn = { $value ->
    [0] { $who } no roba ninguna ficha.
    [one] { $who } roba 1 ficha.
   *[other] { $who } roba { $value } fichas.
}
aspect-swapped = { $value ->
    [one] { $who } cambió 1 ficha.
   *[other] { $who } cambió { $value } fichas.
}
aspect-rolls = { $value ->
    [one] { $who } tira 1 dado.
   *[other] { $who } tira { $value } dados.
}
aspect-resting = { $value ->
    [1] { $who } está descansando.
   *[0] { $who } está jugando.
}
aspect-playing = { $value ->
    [1] { $who } sigue en la partida.
   *[0] { $who } sale de la partida.
}
aspect-ending = { $value ->
    [rescued] La policía rescata a { $who }.
    [escaped] { $who } huye en el apagón.
    [spared] El villano perdona a { $who }.
    [beheaded] { $who } pierde la cabeza.
    [gears] A { $who } se le acaba el tiempo.
   *[none] { $who } sigue en la partida.
}

## A position in words, for a worksheet

position-mode = { $value ->
    [easy] La partida es un cooperativo fácil.
   *[last] Se juega a «el último vive».
}
position-jokers = Se juega sin comodines.
position-set_size = En esta partida hacen falta { $value } esferas para un grupo.
position-blackout = Se juega sin el apagón.
position-refill_first = En esta partida no se completa la mano al empezar la ronda.
position-kept_twice = En esta partida cada ficha actúa una sola vez.
position-phase = { $phase ->
    [setup] Se va a preparar la partida.
    [round] Va a empezar una ronda.
    [swap] Llega la fase 1 (cambiar).
    [kept] Llega la fase 2 (fichas retenidas).
    [dice] Llega la fase 3 (dados).
    [draw] Llega la fase 4 (robar).
    [resolve] Llega la fase 5 (resolver).
    [keep] Llega la fase 6 (guardar).
   *[meter] Llega la fase 7 (medidor).
}
position-marker = Casillas del marcador a la placa: { $badge }; a los engranajes: { $gears }. Dados en su casilla: { $dice }. El apagón está a { $blackout ->
    [one] 1 casilla
   *[other] { $blackout } casillas
} de la placa.
position-pile = Fichas que quedan en el montón: { $count }.
position-rest = Las demás sierras están en su base{ $advances ->
    [0] ,
    [one] , a 1 casilla de la roja,
   *[other] , a { $advances } casillas de la roja,
} y los demás motores están encendidos.

## Hints in a game

advice-swap = Cambia { THINGS($tokens) }.
    .why = Los relojes y las fichas de sierra hacen daño si te los quedas, y una esfera sin pareja sirve de poco.
advice-swap-none = No cambies nada.
    .why = Todas tus fichas son comodines o tienen pareja, y cada cambio cuesta una tirada.
advice-saw = Avanza la { NAME($name) }.
    .why = Elige la sierra de brazo o de pierna que esté más lejos del rojo, y la de la cabeza solo si no queda otra.
advice-pull = Haz retroceder la { NAME($name) }.
    .why = Primero aleja la sierra de la cabeza, y luego las demás. Con las 5 en su base puedes huir.
advice-motor = { $name ->
        [head] Apaga el motor de la cabeza.
       *[other] Apaga el { NAME($name) }.
    }
    .why = Ninguna sierra puede retroceder, así que se protege del próximo avance.
advice-no-six = No uses el 6.
    .why = Ninguna sierra puede retroceder, y todos los motores ya están apagados.
advice-attack = Avanza la sierra de la cabeza de { $other }.
    .why = Tu cabeza está a salvo, y ningún rival tiene esa sierra más cerca de la roja.
advice-attach = Une el comodín al { NAME($name) }.
    .why = Es el color del que más tienes, y un comodín suelto se descarta.
advice-trade = Ofrécele a { $other } { THINGS($given) } a cambio de { THINGS($taken) }.
    .why = Así se completa un grupo sin romper ninguno.
advice-no-trade = No ofrezcas ningún intercambio.
    .why = Ninguno completaría un grupo sin romper otro.
advice-accept = Acepta el intercambio.
    .why = Completa un grupo sin romper ninguno.
advice-decline = Di que no.
    .why = Con ese intercambio no se gana ningún grupo.
