# A rule's statement, its `.title`, and the `.reason` for what is not the rulebook's own word.

rule-goal = Sal de tu mesa con vida. Si el marcador llega a la placa de policía, se salvan quienes sigan en la partida. También puedes huir por tu cuenta cuando el marcador está en la casilla del apagón y tienes todas tus sierras en la base. Los grupos de esferas iguales mueven el marcador a tu favor.
    .title = El objetivo
rule-setup = Mezcla las fichas boca abajo. Cada jugador toma una mesa con su muñeco entero, pone las 5 sierras en su base, deja 3 fichas de motor a un lado y roba 5 fichas. Pon el marcador en la casilla central del medidor y ten un dado a mano.
    .title = Preparar la partida
rule-components = { $own ->
        [1] Juegan de 2 a 6 personas. Hay { $tokens } fichas. Esferas rojas: { $red }. Azules: { $blue }. Verdes: { $green }. Amarillas: { $yellow }. Comodines: { $jokers }. Fichas de sierra: { $saws }. Relojes: { $clocks }. El medidor tiene { $squares } casillas. El mínimo de dados en una casilla es { $fewestDice }, y el máximo, { $mostDice }. El apagón está en la casilla { $blackout } desde el centro, hacia la placa. Una sierra llega a la casilla roja en el avance número { $advances }. Al motor de la cabeza le corresponde { THINGS($headMotor) }; al de los brazos, { THINGS($armsMotor) }; y al de las piernas, { THINGS($legsMotor) }. El 2 es { THINGS($face2) }; el 3, { THINGS($face3) }; el 4, { THINGS($face4) }; y el 5, { THINGS($face5) }, tal como tú los ves.
       *[0] Juegan de 2 a 6 personas. Hay { $tokens } fichas: { $spheres } esferas de cada uno de los 4 colores, { $jokers } comodines, { $saws } fichas de sierra y { $clocks } relojes. El medidor tiene { $squares } casillas. Las que hay entre la placa y los engranajes muestran de { $fewestDice } a { $mostDice } dados, y el apagón está a { $blackout } casillas del centro, hacia la placa. Una sierra llega a la casilla roja en { $advances } avances. Un motor mueve la sierra de la cabeza; otro, las de los brazos; y otro, las de las piernas. El 2 es el brazo izquierdo; el 3, el derecho; el 4, la pierna izquierda; y el 5, la derecha, tal como tú los ves.
    }
    .title = Las piezas
    .reason = { $own ->
        [1] El reglamento viene sin las piezas y no da estos números. Salen de tu propio archivo de piezas.
       *[0] El reglamento viene sin las piezas y no da estos números. Los elegimos para que tres jugadores prudentes suelan sobrevivir y puedan darse todos los finales. El reglamento habla de dos sierras por motor, pero con 5 sierras y 3 motores uno tiene que mover solo una. En solitario, tu único grupo por ronda solo compensaría la fase 7, así que nunca podrías ganar.
    }
rule-order = Las manos están a la vista. Todos terminan una fase, en el orden en que están sentados, antes de empezar la siguiente. Cuando actúan las fichas, van primero los grupos de todos, luego las fichas de sierra de todos y al final los relojes de todos. El marcador se mueve casilla a casilla, y tras cada cambio se comprueba si hay un final.
    .title = El orden de juego
    .reason = El reglamento no tiene turnos ni dice quién va primero. El orden importa, porque una sola casilla puede terminar la partida.
rule-corrections = Cuando la aplicación arbitra una partida en una mesa de verdad, puedes corregir el marcador o una sierra para que la pantalla coincida con tu tablero. La corrección queda en el historial y se puede deshacer. Si deja una pieza en una casilla que tiene algún efecto, ese efecto ocurre como siempre.
    .title = Corregir una partida con árbitro
    .reason = Esto es cosa de la aplicación, no del reglamento. En una mesa de verdad, las piezas se mueven sin querer y se olvidan pasos.

rule-refill-first = Al empezar la ronda, todos roban hasta tener 5 fichas. Puedes desactivarlo en las opciones.
    .title = Empezar con cinco
    .reason = La fase 1 habla de tus cinco fichas, pero la fase 6 suele dejarte con menos. Si las manos no se completan antes, ganar es mucho más difícil.
rule-set = Si en la fase 1 o en la 5 tienes 3 esferas del mismo color (4 o 5 en las partidas más difíciles), tienes un grupo. Entrégalo y descarta el resto de tu mano, que ya no te hace daño. Mueve el marcador 1 casilla hacia la placa y descansa hasta la próxima ronda.
    .title = Formar un grupo
rule-set-each = Si tienes un grupo, debes entregarlo, y los grupos se buscan antes de que nadie cambie fichas. El grupo de cada jugador mueve el marcador una vez, aunque le sobren esferas. Se puede formar un grupo solo con comodines. Si huyes antes de que te toque, tu grupo no cuenta.
    .title = Un grupo, una casilla
    .reason = El reglamento obliga a usar el grupo en la fase 5, pero no aclara si en la fase 1 va antes de cambiar, ni cuánto vale uno más grande.
rule-joker = Al formar un grupo, un comodín cuenta como una esfera de cualquier color, salvo que ya esté unido a uno.
    .title = Los comodines
rule-swap = En la fase 1 puedes descartar las fichas que no quieras: como mucho, tantas como dados muestre la casilla del marcador. También puedes no cambiar ninguna.
    .title = Cambiar fichas
rule-swap-limit = Los dados de la casilla del marcador se cuentan una sola vez, al empezar la ronda. Ese es el límite de todos, aunque después un grupo mueva el marcador. Las fichas nuevas llegan en la fase 4.
    .title = El límite de la ronda
    .reason = El reglamento no dice qué pasa si el marcador se mueve durante la fase 1. Así, el límite es el mismo para todos.

rule-kept-saw = En la fase 2, si todavía tienes una ficha de sierra, haz avanzar 1 casilla una de tus sierras. Tú eliges cuál.
    .title = Una ficha de sierra retenida
rule-kept-clock = En la fase 2, si todavía tienes un reloj, mueve el marcador 1 casilla hacia los engranajes.
    .title = Un reloj retenido
rule-kept-each = En la fase 2 actúan todas las fichas de sierra y todos los relojes. Dos relojes mueven el marcador dos veces.
    .title = Cada ficha cuenta
    .reason = El reglamento cuenta ficha por ficha en la fase 5, pero no lo aclara en la fase 2. Hicimos que las dos fases funcionen igual.
rule-kept-twice = Una ficha que actúa en la fase 2 sigue en tu mano, así que vuelve a actuar en la fase 5. Si lo desactivas en las opciones, sigue en tu mano hasta la fase 6, pero está gastada y ya no hace nada.
    .title = Las fichas retenidas actúan dos veces
    .reason = El reglamento no descarta las fichas usadas hasta la fase 6, y en la fase 5 te obliga a usar todas las que tengas.

rule-roll = En la fase 3, tira un dado por cada ficha que cambiaste, y resuelve cada tirada antes de la siguiente. Con un 1 avanza tu sierra de la cabeza; con un 2 o un 3, la de un brazo; y con un 4 o un 5, la de una pierna.
    .title = Un dado por cada cambio
rule-six = Con un 6 puedes hacer, si quieres, una de estas cosas: hacer retroceder 1 casilla una de tus sierras o apagar uno de tus motores. En «el último vive», también puedes usarlo para hacer avanzar una sierra de un rival.
    .title = Sacar un 6
rule-motor = Para apagar un motor, pon encima una ficha de motor. La próxima vez que una de sus sierras deba avanzar, la sierra se queda donde está y tú quitas la ficha: el motor vuelve a estar encendido.
    .title = Un motor apagado
rule-motor-any = Un motor apagado frena un avance venga de donde venga: de un dado, de una ficha de sierra o de un rival. Sigue apagado de una ronda a otra hasta que haga falta. No puedes apagarlo si ya lo está.
    .title = Qué frena un motor
    .reason = El reglamento explica los motores junto con los dados, pero les deja frenar cualquier resultado que mueva sus sierras. Solo da tres fichas de motor a cada jugador.
rule-amputation = Cuando la sierra de un brazo o de una pierna llega a su casilla roja, tu muñeco pierde esa parte. Tú sigues en la partida.
    .title = Perder un brazo o una pierna
rule-finished-saw = Una sierra que está en su casilla roja no vuelve a moverse. No puedes elegirla ni hacerla retroceder. Si sale en el dado, no pasa nada, y su motor sigue como estaba. Por eso, si pierdes un brazo o una pierna, ya no puedes huir.
    .title = Una sierra que ya cortó
    .reason = El reglamento no dice qué hace una sierra después de cortar. Su carril termina ahí, y hacerla retroceder no arreglaría el muñeco.

rule-draw = En la fase 4, todos los que no están descansando roban hasta tener 5 fichas.
    .title = Robar fichas
rule-empty-pile = Si tienes que robar y el montón está vacío, mezcla los descartes boca abajo para formar un montón nuevo.
    .title = Si se acaba el montón
    .reason = El reglamento no lo dice, y casi todas las partidas duran lo suficiente para agotar el montón.

rule-saws = En la fase 5, después de los grupos, haz avanzar una de tus sierras por cada ficha de sierra de tu mano. Tú las eliges, pero no puedes repetir ninguna.
    .title = Las fichas de sierra
rule-spare-saws = En la fase 2 tampoco puedes elegir dos veces la misma sierra. Si tienes más fichas de sierra que sierras para elegir, las fichas que sobran no hacen nada.
    .title = Demasiadas fichas de sierra
    .reason = El reglamento solo prohíbe repetir en la fase 5, y no dice qué hacer cuando no queda ninguna sierra que elegir.
rule-clocks = Los relojes cierran la fase 5: cada uno que haya en una mano acerca el marcador 1 casilla a los engranajes.
    .title = Los relojes

rule-keep-pairs = En la fase 6, guarda tus fichas de un color solo si tienes dos o más. Descarta las demás, y también todas las fichas de sierra y los relojes.
    .title = Guardar parejas
rule-attach-joker = En la fase 6 puedes unir un comodín a un color. Desde entonces es de ese color, y no puedes cambiárselo.
    .title = Unir un comodín
rule-attach-limits = Los comodines se unen antes de descartar, y solo al color de una esfera de tu mano. El comodín que no unas se descarta.
    .title = Cuándo se une un comodín
    .reason = El reglamento no dice si se puede guardar un comodín suelto. Si se pudiera, nadie uniría nunca ninguno.

rule-tick = Todas las rondas acaban igual: en la fase 7, el marcador queda 1 casilla más cerca de los engranajes. Después empieza otra ronda.
    .title = Pasa el tiempo

rule-end-rescue = Si el marcador llega a la placa de policía, se salvan todos los que siguen en una mesa.
    .title = El rescate
rule-end-gears = Si el marcador llega a los engranajes, el villano pone en marcha todas las sierras. Quedan fuera todos los que siguen en una mesa.
    .title = Los engranajes
rule-end-beheaded = Si tu sierra de la cabeza llega a su casilla roja, tu muñeco pierde la cabeza y quedas fuera de la partida.
    .title = Perder la cabeza
rule-end-escape = Si el marcador está en la casilla del apagón y tienes tus 5 sierras en la base, huyes con vida.
    .title = Huir en el apagón
rule-leaving = Huyes en cuanto puedes, aunque estés descansando. Todos los que pueden huir lo hacen a la vez, antes de que el villano perdone a nadie. Quien queda fuera o huye descarta su mano, y los demás siguen jugando hasta que no queda nadie. Cada jugador tiene su propio final.
    .title = Salir de la partida
    .reason = El reglamento enumera los finales, pero no dice en qué momento exacto huyes ni qué hacen después los demás.
rule-round-cap = Una partida en la que solo juegan bots se suspende después de { $rounds } rondas y queda sin terminar. Si juega alguna persona, no hay límite.
    .title = Un límite para los bots
    .reason = Un grupo por ronda compensa la fase 7, así que una partida podría alargarse sin fin, y los bots no se cansan.

rule-easy-trade = En el cooperativo fácil, al llegar a la fase 5 puedes darle una ficha a alguien a cambio de una suya.
    .title = Cooperativo fácil: intercambios
rule-easy-clocks = En el cooperativo fácil, los relojes mueven el marcador solo 1 casilla, haya los que haya.
    .title = Cooperativo fácil: relojes
rule-easy-limits = Los intercambios van antes de los grupos, y ambas partes tienen que estar de acuerdo. Quien descansa no intercambia. Todos los relojes juntos mueven el marcador 1 casilla en la fase 2 y 1 en la fase 5.
    .title = Cooperativo fácil: los detalles
    .reason = El reglamento no dice en qué momento de la fase 5 se intercambia, y esa única casilla podría ser por jugador o para todos. Elegimos lo que más ayuda a los jugadores.
rule-easy-once = Por orden, cada jugador puede hacer una oferta. Solo puedes intercambiar una vez por ronda, tanto si ofreces como si aceptas.
    .title = Cooperativo fácil: un intercambio cada uno
    .reason = El reglamento deja que cada jugador intercambie una ficha. Al aceptar una oferta también intercambias una.
rule-last-one = En «el último vive», puedes usar un 6 para hacer avanzar una sierra de un rival, aunque esté descansando. Cuando solo queda un jugador en una mesa, el villano le perdona la vida. Los demás finales siguen valiendo.
    .title = El último vive
rule-no-jokers = Para una partida más difícil, juega sin comodines.
    .title = Más difícil: sin comodines
rule-bigger-sets = Para una partida más difícil, haz que un grupo necesite 4 o 5 esferas del mismo color.
    .title = Más difícil: grupos más grandes
rule-no-blackout = Para una partida más difícil, ignora la casilla del apagón: así nadie puede huir.
    .title = Más difícil: sin apagón
