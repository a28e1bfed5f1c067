## The fine points

lesson-setup = Preparar la partida
    .beat-1 = Pueden jugar de 2 a 6 personas, y todas empiezan con las sierras en la base y los motores encendidos.
    .beat-2 = El reglamento viene sin piezas, así que el tamaño del medidor y el número de fichas los pusimos nosotros.
    .beat-3 = La mayoría son esferas, de 4 colores. El resto son comodines, fichas de sierra y relojes.
    .beat-4 = Todos empiezan con 5 fichas. Decidimos que, al empezar cada ronda, también se roba hasta tener 5.
    .beat-5 = También es decisión nuestra, igual que jugar con las manos a la vista. Una partida solo de bots se suspende si se alarga demasiado; la tuya, nunca.
    .task = Empieza una ronda y guardaste una pareja de la anterior. Completa tu mano y cambia todo lo que no le sirva a esa pareja.
    .hint = Puedes cambiar 3 fichas: la ficha de sierra, el reloj y la esfera roja.
    .done = Vas a robar tres fichas, y cualquiera de ellas podría completar tu grupo.
    .failed = Solo valía la pena quedarse con la pareja verde, y el límite te dejaba cambiar las otras tres.

lesson-early-sets = Un grupo antes de cambiar
    .beat-1 = La casilla del marcador muestra 3 dados, así que el límite es de 3 cambios. Luis ya tiene 4 esferas verdes.
    .beat-2 = Decidimos que un grupo se entrega antes de que nadie cambie, y que vale 1 casilla por grande que sea.
    .beat-3 = Ahora el marcador está en una casilla de 2 dados. Decidimos que el límite sigue siendo el del principio de la ronda.
    .beat-4 = Así que conserva sus 3 cambios.
    .task = El grupo de Luis va a mover el marcador. Deshazte de todas tus fichas cuadradas.
    .hint = La ronda empezó en una casilla de 4 dados. Puedes cambiar las cuatro.
    .done = Ahora la casilla del marcador muestra 3 dados, pero tu límite seguía siendo 4.
    .failed = Te quedaste con alguna ficha cuadrada. La ronda empezó con un límite de 4, suficiente para todas.

lesson-last-squares = Cerca de los engranajes
    .beat-1 = El marcador está a 2 casillas de los engranajes, y Ana se quedó con dos relojes.
    .beat-2 = Decidimos que en la fase 2 cuenta cada ficha retenida, así que dos relojes cuestan 2 casillas.
    .beat-3 = Los relojes de una sola persona pueden acabar con todos.
    .task = Tienes cinco fichas cuadradas y solo puedes cambiar cuatro. Supera la fase 2 con vida.
    .hint = Un solo reloj llevaría el marcador a los engranajes. Cambia primero los dos relojes.
    .done = Una ficha de sierra solo mueve una sierra. Cerca de los engranajes, un reloj es mucho peor.
    .failed = Te quedaste con un reloj, y el marcador estaba a solo 1 casilla de los engranajes.

lesson-many-saws = Varias fichas de sierra
    .beat-1 = Cada ficha de sierra hace avanzar una sierra, y todavía le quedan dos.
    .beat-2 = El reglamento lo dice para la fase 5, y nosotros lo aplicamos también a la fase 2.
    .beat-3 = Las otras tres sierras ya cortaron, así que no tenía elección.
    .beat-4 = Decidimos que una ficha se pierde si no queda ninguna sierra que elegir.
    .task = Tienes que usar dos fichas de sierra. No dejes que ninguna sierra corte.
    .hint = Hay tres sierras a 1 casilla de la roja. Elige las otras dos, aunque una sea la de la cabeza.
    .done = No perdiste nada, pero la sierra de la cabeza ya está muy cerca. En una partida de verdad, puede ser más seguro perder un brazo o una pierna.
    .failed = Elegiste una sierra que estaba a 1 casilla de la roja. Solo tenían margen la de la cabeza y la de la pierna derecha.

lesson-cuts = Perder un brazo o una pierna
    .beat-1 = Su sierra llegó a la casilla roja. Solo la de la cabeza puede dejarte fuera.
    .beat-2 = Sacó otro 2. Decidimos que un dado no le hace nada a una sierra que ya cortó.
    .beat-3 = ¿Podrá hacer retroceder esa sierra?
    .beat-4 = También es decisión nuestra. Por eso, si pierdes un brazo o una pierna, ya no puedes huir en el apagón.
    .task = Tu ficha de sierra tiene que hacer avanzar una sierra, y algo vas a perder. Sigue en la partida.
    .hint = Puedes seguir jugando sin una pierna.
    .done = Tu muñeco ha tenido días mejores, pero la policía todavía puede rescatarlo.
    .failed = Cortó la sierra de la cabeza, y eso te deja fuera. Sin la pierna habrías seguido jugando.

lesson-motors = Más sobre los motores
    .beat-1 = Su motor de los brazos está apagado desde una ronda anterior. Decidimos que sigue así hasta que frene algo.
    .beat-2 = También es decisión nuestra. En su lugar, apagará el motor de la cabeza.
    .beat-3 = Robó una ficha de sierra y eligió la sierra de un brazo a propósito.
    .beat-4 = Decidimos que un motor frena una ficha de sierra igual que frena un dado.
    .task = Usa tu ficha de sierra sin que se mueva ninguna sierra.
    .hint = ¿Qué motor está apagado? Elige la sierra que depende de él.
    .done = No se movió nada. Pero tu motor de la cabeza vuelve a estar encendido, así que el truco tiene su precio.
    .failed = El motor de esa sierra estaba encendido, así que avanzó. Solo estaba apagado el de la cabeza.

lesson-loose-jokers = O lo unes o lo pierdes
    .beat-1 = Ana lo intentó con el verde, pero no tiene esferas verdes. Ese límite es decisión nuestra.
    .beat-2 = Podía elegir el rojo o el azul. Unirlo nunca es obligatorio.
    .beat-3 = Decidimos que un comodín sin color también se descarta.
    .task = Guarda tu comodín para la próxima ronda, con un color que Luis no esté juntando.
    .hint = Solo se puede unir al rojo o al verde, y Luis tiene una pareja roja.
    .done = El comodín se queda, y además salva la esfera verde.
    .failed = Había que unir el comodín al verde. Luis está juntando el rojo, y un comodín sin unir se descarta.

lesson-empty-pile = Cuando se acaba el montón
    .beat-1 = Era la última ficha del montón, y todavía le faltan dos.
    .beat-2 = El reglamento no dice qué hacer, así que esto es decisión nuestra.
    .beat-3 = Ya tiene la mano completa, y la partida sigue.
    .task = Llevas la cuenta: las 2 últimas fichas del montón son esferas amarillas, y tú robas primero. Asegúrate un grupo sin perder tu pareja roja.
    .hint = Quédate con las rojas y con la amarilla. Cambia las otras dos.
    .done = ¡Tres esferas amarillas! Luis tendrá que robar de un montón nuevo.
    .failed = Tenías que quedarte con las dos rojas y la amarilla, y robar las dos fichas. Cambia la azul y la verde.

lesson-leaving = Salir de la partida
    .beat-1 = Sacó un 1 con la sierra de la cabeza a 1 casilla de la roja.
    .beat-2 = Decidimos que Luis descarta su mano y la partida continúa sin él.
    .beat-3 = Su grupo trajo el apagón. Decidimos que huyes en cuanto puedes, aunque estés descansando.
    .beat-4 = Cada jugador tiene su propio final. La partida termina cuando no queda nadie.
    .task = Vas a sacar un 6 y luego un 1. Sigue en la partida.
    .hint = El 1 hace avanzar la sierra de la cabeza. Hazla retroceder o apaga su motor.
    .done = ¡Por poco! La cabeza importa más que cualquier brazo o pierna.
    .failed = El 1 llevó tu sierra de la cabeza a la casilla roja. Había que usar el 6 en esa sierra o en su motor.

## Variants

lesson-easy-trades = Cooperativo fácil: intercambios
    .beat-1 = El cooperativo fácil es una forma más amable de jugar. En la fase 5, cada jugador puede intercambiar una ficha con otro. Ana ofrece su esfera azul por la roja de Luis.
    .beat-2 = Decidimos que ambas partes tienen que querer, y que quien descansa no intercambia.
    .beat-3 = Decidimos que aceptar una oferta gasta tu único intercambio de la ronda.
    .beat-4 = También decidimos que los intercambios van antes que los grupos, así que este cuenta enseguida.
    .task = Se juega el cooperativo fácil. Encuentra el único intercambio que te da un grupo a ti y otro a Luis.
    .hint = A ti te falta una esfera azul, y a Luis, una amarilla.
    .done = Dos grupos acercan el marcador 2 casillas a la placa.
    .failed = Así no salieron dos grupos. Ofrece tu esfera amarilla por su esfera azul.

lesson-easy-clocks = Cooperativo fácil: relojes
    .beat-1 = En el cooperativo fácil, los relojes mueven el marcador solo 1 casilla, haya los que haya. Aquí hay tres.
    .beat-2 = Decidimos que esa única casilla es para todos los jugadores juntos.
    .beat-3 = La contamos una vez en la fase 2 y otra ahora, en la fase 5.
    .task = Se juega el cooperativo fácil y puedes cambiar 2 fichas. Supera la fase 2 sin que se mueva ninguna de tus sierras.
    .hint = Tres relojes no cuestan más que uno. Cambia las fichas de sierra.
    .done = No podías cambiar los tres relojes, y quedarte con todos costó solo 1 casilla.
    .failed = Te quedaste con una ficha de sierra, así que avanzó una sierra. Los relojes iban a costar 1 casilla de todos modos.

lesson-last-one = El último vive
    .beat-1 = En la variante «el último vive», los demás son tus rivales. El 6 tiene un tercer uso: hacer avanzar una de sus sierras.
    .beat-2 = Luis está descansando, pero eso no lo protege.
    .beat-3 = El villano perdona a la última persona que queda en una mesa. La placa, el apagón y los engranajes funcionan como siempre.
    .task = Se juega a «el último vive» y vas a sacar dos veces un 6. Consigue que solo quedes tú.
    .hint = Su motor de la cabeza está apagado, pero frena un solo avance.
    .done = El primer 6 gastó su motor, y el segundo dio en el blanco.
    .failed = Luis sigue en la partida. Hay que usar los dos 6 en su sierra de la cabeza, porque el motor frena el primero.

lesson-harder = Tres formas de complicarlo
    .beat-1 = Es la primera forma de complicar el juego: todos los grupos tienen que ser de esferas de verdad.
    .beat-2 = La segunda es jugar con grupos de 4, o hasta de 5. Con las piezas que pusimos nosotros, así es muy difícil ganar.
    .beat-3 = La tercera es jugar sin huida. Puedes combinar las tres, entre sí y con cualquier variante.
    .task = En esta partida un grupo necesita 4 esferas. Date dos oportunidades de robar la cuarta azul.
    .hint = Quédate con las tres esferas azules. Tendrás que soltar la pareja roja.
    .done = Con grupos más grandes, conviene apostar por un solo color.
    .failed = No juntaste 4 del mismo color. Quédate con las tres esferas azules y cambia las dos rojas.
