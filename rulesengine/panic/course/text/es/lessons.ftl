# Enough to play. A beat's caption follows the engine's own sentence, when the beat has one.

lesson-goal = Sal con vida
    .beat-1 = Eres Ana, y este muñeco de madera es el tuyo. Un villano lo ha atado a una mesa con cinco sierras. Tu objetivo es salir con vida.
    .beat-2 = Esta fila de casillas es el medidor, y el marco amarillo es el marcador. Si el marcador llega a la placa de policía, se salvan todos. Si llega a los engranajes, gana el villano.
    .beat-3 = Tus cinco fichas son tu mano, y las de colores son esferas. Tres esferas del mismo color forman un grupo. El grupo de cada jugador acerca el marcador 1 casilla a la placa.
    .beat-4 = Después de un grupo descartas (entregas) toda tu mano y descansas hasta la próxima ronda del juego.
    .beat-5 = Esta vez la policía llegó enseguida, pero una partida de verdad dura varias rondas, cada una con 7 pasos llamados fases.
    .task = Para conseguir un grupo, cambias fichas: descartas algunas ahora y luego recibes otras. Cambia tres y quédate con las dos que están más cerca de formar un grupo.
    .hint = Dos de tus esferas son del mismo color. Cambia las otras tres.
    .done = Dos del mismo color son una pareja. ¡Con otra esfera verde tendrás un grupo!
    .failed = Las dos esferas verdes eran lo más cercano a un grupo. Quédate solo con ellas y cambia las otras tres.

lesson-swapping = El precio de cambiar
    .beat-1 = Los dados de la casilla del marcador dicen cuántas fichas puedes cambiar. Aquí puedes cambiar 2, 1 o ninguna.
    .beat-2 = Robará (tomará) una ficha nueva de este montón. Pero antes tiene que tirar un dado por cada ficha que cambió.
    .beat-3 = Los dados mueven tus sierras. Cada sierra sale de su base y corta al llegar a su casilla roja. Puedes seguir jugando sin un brazo o una pierna, pero no sin cabeza.
    .beat-4 = El 1 hace avanzar la sierra de la cabeza; el 2 y el 3, la de un brazo; el 4 y el 5, la de una pierna.
    .beat-5 = Después de los dados, robas hasta tener 5 fichas otra vez. Si forman un grupo, cuenta enseguida.
    .task = Cada dado es un riesgo. Busca la mejor oportunidad de formar un grupo pagando un solo dado.
    .hint = Un dado paga una ficha. Cambia la esfera que no tiene pareja.
    .done = Con dos parejas en la mano, tendrás un grupo si robas una esfera azul o una amarilla.
    .failed = Por un solo dado, lo mejor es cambiar solo la esfera verde. Así tus dos parejas tienen una oportunidad.

lesson-sixes = Seises y motores
    .beat-1 = Un 6 se puede usar de dos maneras. La primera es hacer retroceder 1 casilla una de tus sierras.
    .beat-2 = La segunda manera es apagar un motor. Tienes tres: uno mueve la sierra de la cabeza; otro, las de los brazos; y otro, las de las piernas.
    .beat-3 = Era su segundo 6. Un motor apagado frena el próximo avance de una de sus sierras.
    .beat-4 = Lo apagó justo a tiempo.
    .beat-5 = Un motor frena un solo avance. Para volver a apagarlo necesitas otro 6.
    .task = Un vistazo a tu suerte: vas a sacar un 6 y luego un 3. Consigue que tus cinco sierras sigan en la base.
    .hint = El 3 hace avanzar la sierra de un brazo. Apaga el motor que la mueve.
    .done = El motor de los brazos frenó el 3, y ya está encendido otra vez.
    .failed = El 3 hizo avanzar tu sierra del brazo derecho. Solo podía frenarla el motor de los brazos.

lesson-dangers = Fichas de sierra y relojes
    .beat-1 = Las fichas cuadradas son malas. Una ficha de sierra hace avanzar una de tus sierras. Un reloj mueve el marcador 1 casilla hacia los engranajes.
    .beat-2 = Tú eliges la sierra y, si tienes varias fichas de sierra, una distinta para cada ficha.
    .beat-3 = Esta es la fase 2, justo después de cambiar, cuando actúan las fichas retenidas: las cuadradas que no cambiaste.
    .beat-4 = Tal como entendemos las reglas, vuelven a actuar en la fase 5, junto con las que acabes de robar.
    .beat-5 = Las dos fichas ya actuaron dos veces, pero con un grupo en la fase 5 se habrían descartado antes de la segunda.
    .task = Solo puedes cambiar 2 fichas. Elígelas para que nada te haga daño en la fase 2.
    .hint = Las esferas no hacen daño, aunque no tengan pareja. Cambia las fichas cuadradas.
    .done = Te cuesta dos dados, pero cada una de esas fichas podía hacerte daño dos veces.
    .failed = Te quedaste con una ficha cuadrada, y actuó en la fase 2. Cambia la ficha de sierra y también el reloj.

lesson-pairs = Comodines y parejas
    .beat-1 = Esta ficha de Luis es un comodín. En un grupo, vale por una esfera de cualquier color.
    .beat-2 = El comodín hizo de tercera esfera verde.
    .beat-3 = Si no hay grupo, en la fase 6 guardas tus parejas y descartas el resto. Ana no tiene ninguna, pero puede formarla. Puede unir su comodín a un color: según decidimos, a uno que tenga.
    .beat-4 = Desde ahora solo cuenta como azul.
    .beat-5 = Empezará la próxima ronda con una pareja, a una sola esfera de un grupo.
    .task = Luis está juntando dos colores, así que de esos quedan menos por robar. Usa tu comodín para guardar una pareja de un color que él no tenga.
    .hint = Luis tiene una pareja roja y otra verde. Une el comodín al amarillo.
    .done = Guardas una pareja amarilla, y todo lo demás se descarta.
    .failed = No guardaste una pareja amarilla. El amarillo era el único color que tú tenías y Luis no.

lesson-round = Una ronda entera y el apagón
    .beat-1 = En la fase 1 completas tu mano hasta 5 (eso lo decidimos nosotros), buscas grupos y cambias. En la fase 2 actúan las fichas retenidas.
    .beat-2 = En la fase 3 tiras los dados de tus cambios, como acaba de hacer Luis. En la fase 4 robas.
    .beat-3 = En la fase 5 van los grupos, luego las fichas de sierra y al final los relojes. En la fase 6 guardas tus parejas.
    .beat-4 = Es la fase 7, que cierra todas las rondas, y esta vez el marcador cae en la luna: el apagón.
    .beat-5 = Mientras el marcador está en el apagón, sale con vida quien tenga sus 5 sierras en la base. Luis tiene una fuera de la base, así que sigue jugando.
    .task = Vas a sacar un 6 y a robar una esfera roja. Ese grupo llevará el marcador al apagón. ¡Prepárate para huir!
    .hint = Tienes una sierra fuera de su base. Hazla retroceder con el 6.
    .done = ¡Eres libre! Ya sabes lo suficiente para jugar una partida de verdad.
    .failed = Se fue la luz y tu sierra de la pierna derecha no estaba en su base. Para huir, hazla retroceder con el 6.
