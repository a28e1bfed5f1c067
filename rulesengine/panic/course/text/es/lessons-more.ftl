## The fine points

lesson-early-sets = Un grupo antes de cambiar
    .beat-1 = La casilla del marcador muestra 3 dados, así que el límite es de 3 cambios. Luis ya tiene 4 esferas verdes.
    .beat-2 = Un grupo se entrega antes de que nadie cambie, y vale 1 casilla por grande que sea.
    .beat-3 = Ahora el marcador está en una casilla de 2 dados, pero el límite sigue siendo el del principio de la ronda.
    .beat-4 = Así que conserva sus 3 cambios.
    .task = El grupo de Luis va a mover el marcador. Deshazte de todas tus fichas cuadradas.
    .hint = La ronda empezó en una casilla de 4 dados. Puedes cambiar las cuatro.
    .done = Ahora la casilla del marcador muestra 3 dados, pero tu límite seguía siendo 4.
    .failed = Te quedaste con alguna ficha cuadrada. La ronda empezó con un límite de 4, suficiente para todas.

lesson-last-squares = Cerca de los engranajes
    .beat-1 = El marcador está a 2 casillas de los engranajes, y Ana se quedó con dos relojes.
    .beat-3 = Los relojes de una sola persona pueden acabar con todos.
    .task = Tienes cinco fichas cuadradas y solo puedes cambiar cuatro. Supera la fase 2 con vida.
    .hint = Un solo reloj llevaría el marcador a los engranajes. Cambia primero los dos relojes.
    .done = Una ficha de sierra solo mueve una sierra. Cerca de los engranajes, un reloj es mucho peor.
    .failed = Te quedaste con un reloj, y el marcador estaba a solo 1 casilla de los engranajes.

lesson-many-saws = Varias fichas de sierra
    .beat-1 = Cada ficha de sierra hace avanzar una sierra, y todavía le quedan dos.
    .beat-3 = Las otras tres sierras ya cortaron, así que no tenía elección.
    .task = Tienes que usar dos fichas de sierra. No dejes que ninguna sierra corte.
    .hint = Hay tres sierras a un paso de su casilla roja. Elige las otras dos, aunque una sea la de la cabeza.
    .done = No perdiste nada, pero la sierra de la cabeza ya está muy cerca. En una partida de verdad, puede ser más seguro perder un brazo o una pierna.
    .failed = Elegiste una sierra que estaba a un paso de su casilla roja. Solo podían avanzar sin cortar la de la cabeza y la de la pierna derecha.

lesson-motors = Más sobre los motores
    .beat-1 = Tiene apagado el motor de los brazos desde una ronda anterior.
    .beat-2 = Así que apagará el motor de la cabeza.
    .beat-3 = Robó una ficha de sierra y eligió la sierra de un brazo a propósito.
    .beat-4 = Un motor frena una ficha de sierra igual que frena un dado.
    .task = Usa tu ficha de sierra sin que se mueva ninguna sierra.
    .hint = ¿Qué motor está apagado? Elige la sierra que depende de él.
    .done = No se movió nada. Pero tu motor de la cabeza vuelve a estar encendido, así que el truco tiene su precio.
    .failed = El motor de esa sierra estaba encendido, así que avanzó. Solo estaba apagado el de la cabeza.

lesson-loose-jokers = O lo unes o lo pierdes
    .beat-1 = Ana lo intentó con el verde, pero no tiene esferas verdes.
    .beat-2 = Podía elegir el rojo o el azul. Unirlo nunca es obligatorio.
    .task = Guarda tu comodín para la próxima ronda, con un color que Luis no esté juntando.
    .hint = Solo se puede unir al rojo o al verde, y Luis tiene una pareja roja.
    .done = El comodín se queda, y además salva la esfera verde.
    .failed = Había que unir el comodín al verde. Luis está juntando el rojo, y un comodín sin unir se descarta.

lesson-empty-pile = Cuando se acaba el montón
    .beat-1 = Era la última ficha del montón, y todavía le faltan dos.
    .beat-3 = Ya tiene la mano completa, y la partida sigue.
    .task = Llevas la cuenta: las 2 últimas fichas del montón son esferas amarillas, y tú robas primero. Asegúrate un grupo sin perder tu pareja roja.
    .hint = Quédate con las rojas y con la amarilla. Cambia las otras dos.
    .done = ¡Tres esferas amarillas! Luis tendrá que robar de un montón nuevo.
    .failed = Tenías que quedarte con las dos rojas y la amarilla, y robar las dos fichas. Cambia la azul y la verde.

lesson-leaving = Salir de la partida
    .beat-1 = Sacó un 1 con la sierra de la cabeza a un paso de su casilla roja.
    .beat-2 = Luis descarta su mano y la partida continúa sin él.
    .beat-3 = Su grupo llevó el marcador al apagón.
    .task = Vas a sacar un 6 y luego un 1. Sigue en la partida.
    .hint = El 1 hace avanzar la sierra de la cabeza. Hazla retroceder o apaga su motor.
    .done = ¡Por poco! La cabeza importa más que cualquier brazo o pierna.
    .failed = El 1 llevó tu sierra de la cabeza a la casilla roja. Había que usar el 6 en esa sierra o en su motor.

## Variants

lesson-easy-trades = Cooperativo fácil: intercambios
    .beat-1 = El cooperativo fácil es una forma menos dura de jugar. En la fase 5, cada jugador puede intercambiar una ficha con otro. Ana ofrece su esfera azul por la roja de Luis.
    .task = Se juega el cooperativo fácil. Encuentra el único intercambio que te da un grupo a ti y otro a Luis.
    .hint = A ti te falta una esfera azul, y a Luis, una amarilla.
    .done = Dos grupos acercan el marcador 2 casillas a la placa.
    .failed = No hubo un grupo para cada uno. Ofrécele a Luis tu esfera amarilla por su esfera azul.

lesson-easy-clocks = Cooperativo fácil: relojes
    .beat-1 = En el cooperativo fácil, los relojes mueven el marcador solo 1 casilla, haya los que haya. Aquí hay tres.
    .beat-2 = Esa única casilla es por los relojes de todos los jugadores juntos.
    .beat-3 = Cuenta una vez en la fase 2 y otra ahora, en la fase 5.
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
    .task = En esta partida un grupo necesita 4 esferas. Cambia dos fichas para intentar robar la cuarta azul.
    .hint = Quédate con las tres esferas azules. Tendrás que soltar la pareja roja.
    .done = Con grupos más grandes, conviene apostar por un solo color.
    .failed = No juntaste 4 del mismo color. Quédate con las tres esferas azules y cambia las dos rojas.
