# The turn guide, for people with real pieces. guide.toml says when each line shows.

guide-mix = Mezcla las fichas boca abajo para formar el montón.
guide-mix-no-jokers = Aparta los comodines y mezcla las demás fichas boca abajo para formar el montón.
guide-table = Toma una mesa. Arma el muñeco, pon las 5 sierras en su base y deja tus fichas de motor a un lado.
guide-first-hand = Roba { $house_hand_size } fichas y ponlas boca arriba.
guide-marker = Pon el marcador { $start ->
    [0] en la casilla central del medidor
   *[other] a { $start } casillas de la placa
} y busca un dado.
guide-no-turns = No hay turnos: todos terminan una fase, por orden, antes de empezar la siguiente.

guide-refill = Roba hasta tener { $house_hand_size } fichas.
guide-no-refill = Empieza con las fichas que tengas. No robes todavía.
guide-set-of-3 = Con 3 esferas del mismo color tienes un grupo: descarta toda tu mano, mueve el marcador 1 casilla hacia la placa y descansa hasta la próxima ronda.
guide-set-of-4 = Con 4 esferas del mismo color tienes un grupo: descarta toda tu mano, mueve el marcador 1 casilla hacia la placa y descansa hasta la próxima ronda.
guide-set-of-5 = Con 5 esferas del mismo color tienes un grupo: descarta toda tu mano, mueve el marcador 1 casilla hacia la placa y descansa hasta la próxima ronda.
guide-swap = ¿No tienes grupo? Puedes descartar, como mucho, tantas fichas como dados muestre la casilla del marcador.
guide-joker = Un comodín vale por cualquier color, salvo que esté unido a uno.
guide-set-first = Entregar un grupo es obligatorio, y se hace antes de que nadie cambie.
guide-swap-limit = Cuenta los dados al empezar la ronda. El límite no cambia aunque un grupo mueva el marcador.

guide-kept-saws = Por cada ficha de sierra que aún tengas, haz avanzar 1 casilla una sierra tuya, sin repetir.
guide-kept-clocks = Por cada reloj que aún tengas, mueve el marcador 1 casilla hacia los engranajes.
guide-easy-clocks = Si hay relojes, mueve el marcador hacia los engranajes: solo 1 casilla entre todos.
guide-kept-twice = No descartes aún estas fichas: vuelven a actuar en la fase 5.
guide-kept-once = Estas fichas quedan gastadas: siguen en tu mano hasta la fase 6, pero ya no hacen nada.

guide-roll = Tira un dado por cada ficha que cambiaste, de uno en uno.
guide-faces = Si sacas de 1 a 5, la sierra de ese número avanza 1 casilla.
guide-six = Con un 6, puedes hacer retroceder 1 casilla una sierra tuya o apagar uno de tus motores.
guide-six-last = Con un 6, puedes hacer retroceder 1 casilla una sierra tuya, apagar uno de tus motores o hacer avanzar una sierra de un rival.
guide-motor = Un motor apagado frena un solo avance. Después, quítale la ficha.
guide-finished-saw = Una sierra que llega a su casilla roja corta y no vuelve a moverse.

guide-draw = Si no estás descansando, roba hasta tener { $house_hand_size } fichas.
guide-empty-pile = Si se acaba el montón, mezcla los descartes boca abajo y forma otro.

guide-trade = Puedes intercambiar una ficha con alguien que esté de acuerdo.
guide-set-again = Si tienes un grupo, entrégalo como en la fase 1 y descansa.
guide-saws = Por cada ficha de sierra, haz avanzar 1 casilla una sierra tuya, sin repetir.
guide-clocks = Por cada reloj, mueve el marcador 1 casilla hacia los engranajes.
guide-sets-before-harm = Van primero los grupos de todos, luego las fichas de sierra y al final los relojes.
guide-motor-any = Un motor apagado también frena una ficha de sierra.
guide-one-trade = Solo intercambias una vez por ronda, y no si descansas.

guide-attach = Puedes unir cada comodín al color de una esfera de tu mano. Se queda con ese color.
guide-keep = Guarda los colores de los que tengas dos fichas o más. Descarta el resto.
guide-loose-joker = El comodín que no unas se descarta.
guide-discard-dangers = Las fichas de sierra y los relojes se van siempre, aunque formen pareja.

guide-tick = Mueve el marcador 1 casilla hacia los engranajes y empieza otra ronda.
guide-tick-always = Se mueve en todas las rondas, aunque nadie tuviera un reloj.

guide-rescue = Lleva el marcador a la placa de policía: se salvan todos los que siguen en una mesa.
guide-escape = Huyes si el marcador está en el apagón y tienes tus 5 sierras en la base.
guide-spared = Si solo quedas tú en una mesa, el villano te perdona la vida.
guide-gears = Que el marcador no llegue a los engranajes: quedan fuera todos los que siguen en una mesa.
guide-head = Si pierdes la cabeza, quedas fuera. Sin un brazo o una pierna, sigues jugando.
guide-escape-at-once = Huyes en cuanto puedes, aunque estés descansando. Los demás siguen jugando.
guide-no-blackout = En esta partida el apagón es una casilla normal: nadie puede huir.
