# Enough to play. A beat's caption follows the engine's own sentence, when the beat has one.

lesson-goal = Sal con vida
    .beat-1 = Eres Ana, y este muñeco de madera es el tuyo. Un villano lo ha atado a una mesa con cinco sierras. Tu objetivo es salir con vida.
    .beat-2 = Esta fila de casillas es el medidor, y el marco amarillo es el marcador. Si el marcador llega a la placa de policía, se salvan todos. Si llega a los engranajes, gana el villano.
    .beat-3 = Tus cinco fichas son tu mano, y las de colores son esferas. Tres esferas del mismo color forman un grupo. Solo los grupos acercan el marcador a la placa: 1 casilla cada uno.
    .beat-4 = Al formar un grupo descartas toda tu mano (es decir, la entregas) y descansas hasta la próxima ronda.
    .beat-5 = Esta vez la policía llegó enseguida, pero una partida de verdad dura varias rondas, y cada ronda tiene 7 pasos, llamados fases.
    .task = Para conseguir un grupo, cambias fichas: descartas algunas ahora y luego recibes otras. Cambia tres y quédate con las dos que están más cerca de formar un grupo.
    .hint = Dos de tus esferas son del mismo color. Cambia las otras tres.
    .done = Dos del mismo color son una pareja. ¡Con otra esfera verde tendrás un grupo!
    .failed = Las dos esferas verdes eran lo más cercano a un grupo. Quédate solo con ellas y cambia las otras tres.

lesson-swapping = El precio de cambiar
    .beat-1 = Quería cambiar 3, pero los dados de esa casilla marcan el límite. Siempre puedes cambiar menos, o ninguna.
    .beat-2 = Después robará una ficha nueva, es decir, la tomará de este montón. Pero antes tiene que tirar un dado por cada ficha que cambió.
    .beat-3 = Los dados mueven tus sierras. Cada una empieza en su base y corta al llegar a su casilla roja.
    .beat-6 = Después de los dados, robas hasta tener 5 fichas otra vez. Si forman un grupo, cuenta enseguida.
    .task = Cada dado es un riesgo. Cambia lo que más te acerque a un grupo, pero sin tirar más de un dado.
    .hint = Cada ficha cuesta un dado. Cambia la esfera que no tiene pareja.
    .done = Con dos parejas en la mano, tendrás un grupo si robas una esfera azul o una amarilla.
    .failed = Para tirar un solo dado, lo mejor es cambiar la esfera verde. Así puedes completar cualquiera de tus dos parejas.

lesson-sixes = Seises y motores
    .beat-1 = Si quieres, puedes usar un 6 de una de estas dos maneras. La primera es hacer retroceder 1 casilla una de tus sierras.
    .beat-2 = La segunda manera es apagar un motor. Tienes tres: uno mueve la sierra de la cabeza; otro, las de los brazos; y otro, las de las piernas.
    .beat-3 = Era su segundo 6, y en el último dado le saldrá un 4.
    .task = Te adelantamos tu suerte: vas a sacar un 6 y luego un 3. Consigue que tus cinco sierras sigan en la base.
    .hint = El 3 hace avanzar la sierra de un brazo. Apaga el motor que la mueve.
    .done = El motor de los brazos frenó el 3, y ya está encendido otra vez.
    .failed = El 3 hizo avanzar la sierra de tu brazo derecho. Solo podía frenarla el motor de los brazos.

lesson-dangers = Fichas de sierra y relojes
    .beat-1 = Las fichas cuadradas son malas. Una ficha de sierra hace avanzar una de tus sierras. Un reloj mueve el marcador 1 casilla hacia los engranajes.
    .beat-2 = Tú eliges la sierra, pero tiene que ser una distinta para cada ficha.
    .beat-3 = Esta es la fase 2, justo después de cambiar, cuando actúan las fichas retenidas: las cuadradas que no cambiaste.
    .beat-4 = Vuelven a actuar en la fase 5, junto con las que acabes de robar. Entonces puedes elegir las mismas sierras que antes.
    .beat-5 = Las tres ya actuaron dos veces, pero un grupo en la fase 5 las habría descartado antes de la segunda.
    .task = Solo puedes cambiar 2 fichas. Elígelas para que nada te haga daño en la fase 2.
    .hint = Las esferas no hacen daño, aunque no tengan pareja. Cambia las fichas cuadradas.
    .done = Te cuesta dos dados, pero cada una de esas fichas podía hacerte daño dos veces.
    .failed = Te quedaste con una ficha cuadrada, y actuó en la fase 2. Cambia la ficha de sierra y también el reloj.

lesson-pairs = Comodines y parejas
    .beat-1 = Esta ficha de Luis es un comodín. En un grupo, vale por una esfera de cualquier color.
    .beat-4 = Si no tienes un grupo, en la fase 6 guardas tus parejas y descartas el resto. Ana no tiene ninguna, pero antes puede formarla: basta con unir su comodín al color de una de sus esferas.
    .beat-5 = Desde ahora solo cuenta como azul, y ya no puede cambiar de color. El comodín que no se une se descarta.
    .beat-6 = Empezará la próxima ronda a una sola esfera de formar un grupo.
    .task = Luis está juntando dos colores, así que de esos quedan menos por robar. Usa tu comodín para guardar una pareja de un color que él no tenga.
    .hint = Luis tiene una pareja roja y otra verde. Une el comodín al amarillo.
    .done = Guardas una pareja amarilla, y todo lo demás se descarta.
    .failed = No guardaste una pareja amarilla. El amarillo era el único color que tú tenías y Luis no.

lesson-round = Una ronda entera
    .beat-1 = En cada ronda, los dados de la casilla del marcador se cuentan una sola vez: ese es el límite de todos, aunque luego el marcador se mueva.
    .beat-2 = En la fase 1 robas hasta tener 5 fichas, entregas tu grupo si lo tienes y, si no, cambias. En la fase 2 actúan las fichas retenidas.
    .beat-3 = En la fase 3 tiras un dado por cada ficha cambiada, como acaba de hacer Luis. En la fase 4 robas.
    .beat-4 = Es la fase 5, y no vale darse ni intercambiarse fichas para formarlo.
    .beat-5 = Tras guardar las parejas en la fase 6, la fase 7 cierra la ronda, como siempre, y el marcador cae en la luna: es el apagón.
    .beat-6 = Mientras el marcador está en el apagón, huye al instante quien tenga sus 5 sierras en la base. Luis tiene que seguir jugando.
    .task = Vas a sacar un 6 y a robar una esfera roja. Ese grupo llevará el marcador al apagón. ¡Prepárate para huir!
    .hint = Tienes una sierra fuera de su base. Hazla retroceder con el 6.
    .done = ¡Eres libre! Cuando se fue la luz, tenías las 5 sierras en la base.
    .failed = Se fue la luz y la sierra de tu pierna derecha no estaba en su base. Para huir, hazla retroceder con el 6.

lesson-cuts = Cuando una sierra corta
    .beat-1 = Sacó un 2, y esa sierra llegó a su casilla roja.
    .beat-2 = Sacó otro 2, pero una sierra que ya cortó no vuelve a moverse. No se repite la tirada ni se gasta ninguna ficha de motor.
    .beat-3 = No puedes hacerla retroceder con un 6 ni elegirla con una ficha de sierra. Por eso, sin un brazo o una pierna, ya no puedes huir en el apagón.
    .beat-4 = Sacó un 1, y la sierra de la cabeza es la única que te deja fuera.
    .task = Tu ficha de sierra tiene que hacer avanzar una sierra, y algo vas a perder. Sigue en la partida.
    .hint = Puedes seguir jugando sin una pierna.
    .done = Tu muñeco ha tenido días mejores, pero la policía todavía puede rescatarlo.
    .failed = Cortó la sierra de la cabeza, y eso te deja fuera. Sin la pierna habrías seguido jugando.

lesson-setup = Preparar la partida
    .beat-1 = Así se prepara una partida para jugar con tus amigos.
    .beat-5 = Todos empiezan con 5 fichas.
    .beat-6 = Es el orden en que están sentados. ¡Ya puede empezar la primera ronda!
    .task = Empieza una ronda y guardaste una pareja de la anterior. Completa tu mano y cambia todo lo que no te ayude a convertirla en un grupo.
    .hint = Puedes cambiar 3 fichas: la ficha de sierra, el reloj y la esfera roja.
    .done = Vas a robar tres fichas, y cualquiera de ellas podría completar tu grupo.
    .failed = Solo valía la pena quedarse con la pareja verde, y el límite te dejaba cambiar las otras tres.
