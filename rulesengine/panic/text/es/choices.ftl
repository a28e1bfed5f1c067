## What a player is asked

ask-swap = { $moved ->
   *[0] { swap-offer }
    [1] { swap-offer } El límite se fijó al empezar la ronda, antes de que se moviera el marcador.
}
swap-offer = { $limit ->
    [one] { $who }, puedes cambiar 1 ficha. Te costará tirar un dado.
   *[other] { $who }, puedes cambiar hasta { $limit } fichas. Cada una te costará tirar un dado.
}
ask-saw = { $held ->
    [one] { $who }, tu ficha de sierra hace avanzar una de tus sierras. ¿Cuál?
   *[other] { $who }, tienes { $held } fichas de sierra. ¿Qué sierra avanza con la { ordinal }?
}
ask-six = { $who }, con tu 6 puedes hacer retroceder una de tus sierras o apagar uno de tus motores.
ask-last-six = { $who }, con tu 6 puedes hacer retroceder una de tus sierras, apagar uno de tus motores o hacer avanzar una sierra de un rival.
ask-attach = { $who }, puedes guardar un comodín si lo unes al color de una de tus esferas.
ask-trade = { $who }, puedes proponerle a otro jugador intercambiar una ficha.
ask-accept = { $who }, ¿aceptas que { $other } te dé { THINGS($given) } a cambio de { THINGS($taken) }?

## Why an action is refused

refuse-not-own-token = En esta fase, { $who } solo puede cambiar fichas de su propia mano.
refuse-swap-limit = { $limit ->
    [one] { $who } solo puede cambiar 1 ficha, porque la casilla del marcador mostraba 1 dado al empezar la ronda.
   *[other] { $who } solo puede cambiar { $limit } fichas, porque la casilla del marcador mostraba { $limit } dados al empezar la ronda.
}
refuse-not-own-saw = La ficha de sierra tiene que hacer avanzar una de las sierras de la mesa de { $who }.
refuse-same-saw = { $who } ya eligió la { saw-name } en esta fase. Cada ficha necesita una sierra distinta.
refuse-finished-saw = La { saw-name } ya cortó, y una sierra que está en su casilla roja no vuelve a moverse.
refuse-saw-at-base = La { saw-name } está en su base, así que no puede retroceder más.
refuse-motor-off = El { motor-name } ya está apagado, y no se puede apagar dos veces.
refuse-no-attacks = { $who } solo puede usar el 6 en su propia mesa. Mover la sierra de otro jugador solo vale en «el último vive».
refuse-not-for-six = Con un 6, { $who } solo puede hacer retroceder una de sus sierras o apagar uno de sus motores.
refuse-not-for-last-six = Con un 6, { $who } solo puede hacer retroceder una de sus sierras, apagar uno de sus motores o hacer avanzar una sierra de un rival.
refuse-gone = { $other } ya salió de la partida.
refuse-joker-fixed = Ese comodín ya está unido a un color, y no puede cambiarlo.
refuse-not-own-sphere = Un comodín solo se puede unir al color de una esfera que { $who } tenga en su mano.
refuse-not-a-trade = Un intercambio es una ficha de la mano de { $who } por una de la mano de otro jugador.
refuse-trade-resting = { $other } está descansando, y quien descansa no intercambia.
refuse-trade-again = { $other } ya intercambió en esta ronda, y cada jugador lo hace una sola vez.
refuse-not-an-answer = Primero { $who } tiene que aceptar o rechazar la oferta.
