# A rule's `.title`, its facts, and the `.reason` for what is not the rulebook's own word.

rule-goal =
    .title = El objetivo
    .alive = Tu objetivo es salir de tu mesa con vida: o el marcador llega a la placa de policía y te rescatan, o huyes durante el apagón.
    .sets = Formar grupos de esferas iguales es la única manera de acercar el marcador al apagón y a la placa.
rule-setup =
    .title = Preparar la partida
    .mix = Para preparar la partida, mezcla todas las fichas boca abajo en un montón.
    .table = Cada jugador toma una mesa con su muñeco entero, pone las 5 sierras en su base y deja a un lado 3 fichas de motor.
    .deal = Cada jugador empieza la partida robando { $house_hand_size } fichas.
    .marker = { $start ->
        [0] El marcador empieza en la casilla central del medidor.
       *[other] El marcador empieza a { $start } casillas de la placa.
    }
    .die = Para toda la mesa basta con un dado normal, de 6 caras.
rule-components =
    .title = Las piezas
    .players = Juegan de 2 a 6 personas, y no se puede jugar en solitario.
    .tokens = { $own ->
        [1] Hay { $tokens } fichas: esferas rojas ({ $red }), azules ({ $blue }), verdes ({ $green }) y amarillas ({ $yellow }), comodines ({ $jokers }), fichas de sierra ({ $saws }) y relojes ({ $clocks }).
       *[0] Hay { $tokens } fichas: { $spheres } esferas de cada uno de los 4 colores, { $jokers } comodines, { $saws } fichas de sierra y { $clocks } relojes.
    }
    .meter = El medidor tiene { $squares } casillas: la placa en un extremo, los engranajes en el otro y de { $fewestDice } a { $mostDice } dados en cada una de las demás.
    .blackout = Contando desde { $start ->
        [0] el centro
       *[other] la casilla de salida
    } hacia la placa, el apagón está en la casilla número { $blackout }.
    .advances = { $advances ->
        [0] Los avances desde la base hasta la casilla roja son { $head-advances } en la cabeza, { $left-arm-advances } en el brazo izquierdo, { $right-arm-advances } en el derecho, { $left-leg-advances } en la pierna izquierda y { $right-leg-advances } en la derecha.
       *[other] Una sierra que sale de su base llega a la casilla roja en el avance número { $advances }.
    }
    .motors = { $own ->
        [1] Al motor de la cabeza le corresponde { THINGS($headMotor) }; al de los brazos, { THINGS($armsMotor) }; y al de las piernas, { THINGS($legsMotor) }.
       *[0] Un motor mueve la sierra de la cabeza; otro, las de los dos brazos; y otro, las de las dos piernas.
    }
    .faces = { $own ->
        [1] En el dado, el 2 es { THINGS($face2) }; el 3, { THINGS($face3) }; el 4, { THINGS($face4) }; y el 5, { THINGS($face5) }, tal como tú los ves.
       *[0] En el dado, el 2 es el brazo izquierdo; el 3, el derecho; el 4, la pierna izquierda; y el 5, la derecha, tal como tú los ves.
    }
    .reason = { $own ->
        [1] El reglamento viene sin las piezas y no da estos números. Salen de tu propio archivo de piezas.
       *[0] El reglamento viene sin las piezas y no da estos números. Los elegimos para que tres jugadores prudentes suelan sobrevivir y puedan darse todos los finales. El reglamento habla de dos sierras por motor, pero con 5 sierras y 3 motores uno tiene que mover solo una. En solitario, tu único grupo por ronda solo compensaría la fase 7, así que nunca podrías ganar.
    }
rule-order =
    .title = El orden de juego
    .together = No hay turnos: todos terminan una fase, en el orden en que están sentados, antes de empezar la siguiente.
    .phases = Una ronda tiene 7 fases: cambiar fichas, sufrir las retenidas, tirar los dados, robar, usar las fichas, guardar parejas y mover el marcador.
    .face-up = Las manos van boca arriba, así que todos ven las fichas de todos.
    .acting = Cuando actúan las fichas, van primero los grupos de todos, luego las fichas de sierra de todos y al final los relojes de todos.
    .one-square = El marcador se mueve casilla a casilla, y en cada una se comprueba si la partida termina para alguien.
    .reason = El reglamento no tiene turnos ni dice quién va primero. El orden importa, porque una sola casilla puede terminar la partida.
rule-corrections =
    .title = Corregir una partida con árbitro
    .correct = Cuando la aplicación arbitra una partida en una mesa de verdad, puedes corregir el marcador, una sierra, un motor o una mano para que la pantalla coincida con tu tablero.
    .counts = Una corrección queda en el historial como un paso más, se puede deshacer y, si deja una pieza en una casilla que termina la partida, la termina.
    .reason = Esto es cosa de la aplicación, no del reglamento. En una mesa de verdad, las piezas se mueven sin querer y se olvidan pasos.

rule-refill-first =
    .title = Empezar con { SAY("word", $house_hand_size) }
    .refill = Al empezar cada ronda, todos roban hasta tener { $house_hand_size } fichas.
    .option = Con una opción puedes empezar cada ronda solo con las fichas que guardaste, lo que es mucho más difícil.
    .reason = La fase 1 habla de tus cinco fichas, pero la fase 6 suele dejarte con menos. Si las manos no se completan antes, ganar es mucho más difícil.
rule-set =
    .title = Formar un grupo
    .three = Si en la fase 1 o en la 5 tienes 3 esferas del mismo color, tienes un grupo.
    .move = Al entregar un grupo, mueve el marcador 1 casilla hacia la placa.
    .discard = Con un grupo descartas toda tu mano, así que sus fichas de sierra y sus relojes no hacen daño.
    .rest = Después de entregar un grupo descansas hasta la próxima ronda: no cambias fichas, no tiras dados y no robas.
rule-set-each =
    .title = Un grupo, una casilla
    .must = Si tienes un grupo, debes entregarlo enseguida: no puedes guardarlo para después ni cambiar fichas antes.
    .bigger = Un grupo mueve el marcador una sola vez, aunque tengas 4 o 5 esferas de ese color.
    .each = Si varios jugadores tienen un grupo, cada grupo mueve el marcador 1 casilla.
    .jokers = 3 comodines forman un grupo por sí solos, sin ninguna esfera.
    .escaped = Si el grupo de un jugador anterior te permite huir, te vas en ese momento y tu propio grupo no cuenta.
    .reason = El reglamento obliga a usar el grupo en la fase 5, pero no aclara si en la fase 1 va antes de cambiar, ni cuánto vale uno más grande.
rule-joker =
    .title = Los comodines
    .wild = En un grupo, un comodín cuenta como una esfera de cualquier color, salvo que en la fase 6 lo hayas unido a un color.
rule-swap =
    .title = Cambiar fichas
    .limit = En la fase 1 puedes descartar, como mucho, tantas fichas como dados tenga la casilla del marcador.
    .any = Puedes cambiar cualquier tipo de ficha, y así es como te libras de las fichas de sierra y de los relojes.
    .none = Nunca es obligatorio cambiar: puedes cambiar menos fichas que el límite, o ninguna.
rule-swap-limit =
    .title = El límite de la ronda
    .once = Los dados de la casilla del marcador se cuentan una sola vez, al empezar la ronda: ese es el límite de todos, aunque luego un grupo mueva el marcador.
    .round = Cada ronda nueva tiene su propio límite, que se mira en la casilla donde esté entonces el marcador.
    .later = Las fichas que sustituyen a las que cambiaste llegan en la fase 4, después de los dados.
    .reason = El reglamento no dice qué pasa si el marcador se mueve durante la fase 1. Así, el límite es el mismo para todos.

rule-kept-saw =
    .title = Una ficha de sierra retenida
    .advance = En la fase 2, si todavía tienes una ficha de sierra, haz avanzar 1 casilla una de tus sierras, la que tú elijas.
rule-kept-clock =
    .title = Un reloj retenido
    .move = En la fase 2, si todavía tienes un reloj, mueve el marcador 1 casilla hacia los engranajes.
rule-kept-each =
    .title = Cada ficha cuenta
    .each = En la fase 2 actúan todas las fichas de sierra y todos los relojes, así que 2 relojes retenidos mueven el marcador dos veces.
    .reason = El reglamento cuenta ficha por ficha en la fase 5, pero no lo aclara en la fase 2. Hicimos que las dos fases funcionen igual.
rule-kept-twice =
    .title = Las fichas retenidas actúan dos veces
    .again = Una ficha de sierra o un reloj que actúa en la fase 2 sigue en tu mano, así que vuelve a actuar en la fase 5.
    .option = Con una opción, la ficha que actúa en la fase 2 queda gastada: sigue en tu mano hasta la fase 6, pero ya no hace nada.
    .reason = El reglamento no descarta las fichas usadas hasta la fase 6, y en la fase 5 te obliga a usar todas las que tengas.

rule-roll =
    .title = Un dado por cada cambio
    .each = En la fase 3, tira el dado una vez por cada ficha que cambiaste.
    .none = Si no cambiaste ninguna ficha, no tiras ningún dado en esa ronda.
    .in-turn = Tira los dados de uno en uno, y resuelve cada tirada antes de la siguiente.
    .faces = Con un 1 avanza 1 casilla tu sierra de la cabeza; con un 2 o un 3, la de un brazo; y con un 4 o un 5, la de una pierna.
rule-six =
    .title = Sacar un 6
    .one = Con un 6 puedes hacer una cosa, no las dos: retroceder 1 casilla una de tus sierras o apagar uno de tus motores.
    .optional = No es obligatorio usar un 6, pero tampoco puedes guardarlo para después.
    .own = En la partida normal, un 6 solo sirve en tu propia mesa, así que no puede ayudar ni perjudicar a otro jugador.
    .base = Una sierra que está en su base ya no puede retroceder más.
rule-motor =
    .title = Un motor apagado
    .stops = Para apagar un motor, ponle encima una ficha de motor: la próxima vez que una de sus sierras deba avanzar, se quedará quieta.
    .on-again = Un motor solo frena un avance: después le quitas la ficha y vuelve a estar encendido.
rule-motor-any =
    .title = Qué frena un motor
    .any = Un motor apagado frena un avance venga de donde venga: de un dado, de una ficha de sierra o de un rival.
    .lasts = Un motor sigue apagado de una ronda a otra, hasta que frene una sierra.
    .twice = No puedes apagar un motor que ya está apagado, así que nunca tiene más de una ficha.
    .reason = El reglamento explica los motores junto con los dados, pero les deja frenar cualquier resultado que mueva sus sierras. Solo da tres fichas de motor a cada jugador.
rule-amputation =
    .title = Perder un brazo o una pierna
    .limb = Cuando la sierra de un brazo o de una pierna llega a su casilla roja, tu muñeco pierde esa parte, pero tú sigues en la partida.
rule-finished-saw =
    .title = Una sierra que ya cortó
    .die = Una sierra que está en su casilla roja no vuelve a moverse, así que si sale en el dado no pasa nada, y no se repite la tirada.
    .pick = Al usar una ficha de sierra no puedes elegir una sierra que ya cortó.
    .pull = No puedes hacer retroceder una sierra que ya cortó, así que lo que pierdes no se recupera.
    .motor = Si en el dado sale una sierra que ya cortó, la ficha de su motor no se gasta.
    .escape = Si has perdido un brazo o una pierna, ya no puedes huir en el apagón.
    .reason = El reglamento no dice qué hace una sierra después de cortar. Su carril termina ahí, y hacerla retroceder no arreglaría el muñeco.

rule-draw =
    .title = Robar fichas
    .five = En la fase 4, quienes no están descansando roban hasta tener { $house_hand_size } fichas, que es lo máximo que cabe en una mano.
rule-empty-pile =
    .title = Si se acaba el montón
    .mix = Si tienes que robar y el montón está vacío, mezcla los descartes boca abajo para formar un montón nuevo.
    .reason = El reglamento no lo dice, y casi todas las partidas duran lo suficiente para agotar el montón.

rule-saws =
    .title = Las fichas de sierra
    .each = En la fase 5, cada ficha de sierra de tu mano hace avanzar 1 casilla una de tus sierras, la que tú elijas.
    .different = Si en la fase 5 tienes varias fichas de sierra, debes elegir una sierra distinta para cada una.
rule-spare-saws =
    .title = Demasiadas fichas de sierra
    .repeat = En la fase 2, igual que en la 5, no puedes elegir dos veces la misma sierra.
    .again = La sierra que elegiste en la fase 2 se puede volver a elegir en la fase 5.
    .extra = Si tienes más fichas de sierra que sierras para elegir, las fichas que sobran no hacen nada.
    .reason = El reglamento solo prohíbe repetir en la fase 5, y no dice qué hacer cuando no queda ninguna sierra que elegir.
rule-clocks =
    .title = Los relojes
    .each = En la fase 5, cada reloj que haya en cualquier mano acerca el marcador 1 casilla a los engranajes.

rule-keep-pairs =
    .title = Guardar parejas
    .pairs = En la fase 6, guardas las esferas de cada color del que tengas dos o más.
    .singles = Una esfera que no tiene otra de su color se descarta en la fase 6.
    .dangers = En la fase 6 se descartan todas las fichas de sierra y todos los relojes, aunque tengas dos iguales.
rule-attach-joker =
    .title = Unir un comodín
    .attach = En la fase 6 puedes unir un comodín a un color, y desde entonces cuenta como una esfera de ese color.
    .fixed = Un comodín que ya está unido a un color no puede cambiar a otro.
rule-attach-limits =
    .title = Cuándo se une un comodín
    .colour = Solo puedes unir un comodín al color de una esfera de tu mano.
    .first = Los comodines se unen antes de descartar, así que un comodín puede salvar a una esfera sin pareja.
    .loose = El comodín que no unas a un color se descarta en la fase 6, aunque tengas dos.
    .reason = El reglamento no dice si se puede guardar un comodín suelto. Si se pudiera, nadie uniría nunca ninguno.

rule-tick =
    .title = Pasa el tiempo
    .move = Todas las rondas acaban con la fase 7, en la que el marcador se acerca 1 casilla a los engranajes, pase lo que pase.

rule-end-rescue =
    .title = El rescate
    .badge = Si el marcador llega a la placa de policía, se salvan todos los que siguen en una mesa.
    .who = La policía te rescata aunque hayas perdido brazos o piernas, pero no si ya estás fuera de la partida.
rule-end-gears =
    .title = Los engranajes
    .gears = Si el marcador llega a los engranajes, el villano pone en marcha todas las sierras y quedan fuera todos los que siguen en una mesa.
rule-end-beheaded =
    .title = Perder la cabeza
    .head = Si tu sierra de la cabeza llega a su casilla roja, tu muñeco pierde la cabeza y quedas fuera de la partida.
rule-end-escape =
    .title = Huir en el apagón
    .escape = Si el marcador está en la casilla del apagón y tienes tus 5 sierras en la base, huyes con vida.
    .moved = No puedes huir mientras tengas una sola sierra fuera de su base, hasta que la hagas retroceder.
rule-leaving =
    .title = Salir de la partida
    .at-once = Huyes en cuanto puedes, aunque estés descansando, y no puedes decidir quedarte.
    .together = Todos los jugadores que pueden huir lo hacen a la vez, antes de que el villano perdone a nadie.
    .go-on = Cuando un jugador queda fuera o huye, los demás siguen jugando hasta que no quede nadie en una mesa.
    .hand = Quien queda fuera o huye descarta su mano y ya no participa en la partida.
    .own = Cada jugador tiene su propio final, así que unos pueden salvarse y otros no.
    .reason = El reglamento enumera los finales, pero no dice en qué momento exacto huyes ni qué hacen después los demás.
rule-round-cap =
    .title = Un límite para los bots
    .bots = Una partida en la que solo juegan bots se suspende después de { $rounds } rondas y queda sin terminar.
    .people = Si juega alguna persona, la partida no tiene límite de rondas.
    .reason = Un grupo por ronda compensa la fase 7, así que una partida podría alargarse sin fin, y los bots no se cansan.

rule-easy-trade =
    .title = Cooperativo fácil: intercambios
    .trade = En el cooperativo fácil, al llegar a la fase 5 puedes darle una ficha a alguien a cambio de una suya.
    .usual = Fuera del cooperativo fácil, los jugadores no pueden darse ni intercambiarse fichas.
rule-easy-clocks =
    .title = Cooperativo fácil: relojes
    .one = En el cooperativo fácil, los relojes mueven el marcador solo 1 casilla, haya los que haya.
rule-easy-limits =
    .title = Cooperativo fácil: los detalles
    .agree = Solo hay intercambio si los dos jugadores están de acuerdo.
    .first = En la fase 5, los intercambios van antes que los grupos, así que la ficha que recibes puede completar uno.
    .resting = Quien está descansando no puede intercambiar.
    .table = En el cooperativo fácil, los relojes de todos los jugadores juntos mueven el marcador 1 casilla en la fase 2 y 1 en la fase 5.
    .reason = El reglamento no dice en qué momento de la fase 5 se intercambia, y esa única casilla podría ser por jugador o para todos. Elegimos lo que más ayuda a los jugadores.
rule-easy-once =
    .title = Cooperativo fácil: un intercambio cada uno
    .once = Solo puedes intercambiar una vez por ronda, tanto si ofreces como si aceptas.
    .offer = Por orden de asiento, cada jugador puede hacer una oferta, y si se la rechazan no puede hacer otra.
    .reason = El reglamento deja que cada jugador intercambie una ficha. Al aceptar una oferta también intercambias una.
rule-last-one =
    .title = El último vive
    .attack = En «el último vive», puedes usar un 6 para hacer avanzar 1 casilla una sierra de un rival.
    .resting = En «el último vive», puedes atacar a un rival aunque esté descansando.
    .spared = En «el último vive», cuando solo queda un jugador en una mesa, el villano le perdona la vida.
    .others = En «el último vive», el rescate, el apagón y los engranajes siguen funcionando como siempre.
rule-no-jokers =
    .title = Más difícil: sin comodines
    .out = Para una partida más difícil, juega sin comodines.
rule-bigger-sets =
    .title = Más difícil: grupos más grandes
    .size = Para una partida más difícil, haz que un grupo necesite 4 o 5 esferas del mismo color.
rule-no-blackout =
    .title = Más difícil: sin apagón
    .ignore = Para una partida más difícil, ignora la casilla del apagón: así nadie puede huir.
