# Enough to play. No word of the game is used before a caption has taught it.

lesson-goal = Escapa en helicóptero
    .beat-1 = ¡Los zombis invadieron la ciudad y quieres escapar! Eres Ana, y esta pieza es tu peón. Jugamos con las reglas no oficiales de Hichōkei y con nuestras propias cartas.
    .beat-2 = El mapa está hecho de losetas, y cada loseta tiene 9 casillas. Esta loseta es el Helipuerto, donde espera el helicóptero.
    .beat-3 = En su casilla central puedes tirar un dado, incluso en el turno en que llegas. Solo se despega con un 6.
    .beat-5 = Así termina la partida: Luis también gana porque está en esa loseta, pero Marta se queda en tierra.
    .task = ¡Es tu turno! Toca la casilla del helicóptero y ve hasta allí. Después, intenta despegar.
    .hint = Ve justo al centro del Helipuerto y elige «Intentar despegar».
    .done = ¡Un 6, y ganas! Con otro número, volverías a intentarlo en tu próximo turno.
    .failed = Tu turno terminó y no intentaste despegar. Ve a la casilla central y elige «Intentar despegar».

lesson-walking = Caminar
    .beat-1 = En tu turno puedes avanzar hasta 7 casillas, sin tirar ningún dado: ese es tu movimiento. Vas hacia arriba, hacia abajo o hacia los lados, nunca en diagonal.
    .beat-2 = El helicóptero tendrá que esperar a otro turno.
    .beat-3 = Caminas por las calles, sin atajar por esquinas como esta. Solo pasas a otra loseta por el medio de un lado. Esta loseta es la Plaza Central, donde empiezan todos.
    .beat-4 = Luis también está aquí, y no pasa nada. Los peones pueden compartir casilla y cruzarse, y los jugadores nunca luchan entre sí.
    .beat-5 = Ya van 7, así que termina su movimiento. También podía parar antes, o no moverse.
    .task = Llega al Helipuerto en este movimiento. Sirve cualquiera de sus casillas.
    .hint = Necesitas los 7 pasos. Baja a la Plaza Central y sigue a la derecha, pasando por donde está Luis.
    .done = Justo 7 casillas, y Luis no te estorbó.
    .failed = No llegaste al Helipuerto. Estaba justo a 7 casillas de ti, así que no sobraba ningún paso.

lesson-fights = Luchas y balas
    .beat-1 = Aquí están tus vidas, que son los corazones, y tus balas. Empiezas con 3 vidas y 3 balas, y las vas a necesitar.
    .beat-2 = Solo se lucha contra un zombi en su misma casilla, y ahí tienes que parar y tirar un dado.
    .beat-3 = Con un 4, un 5 o un 6 vences al zombi. Después puedes seguir con las casillas que te queden.
    .beat-4 = Menos de 4 es un fallo, y cuesta una vida. Si lo prefieres, gasta balas después de ver el dado: cada una suma 1.
    .beat-5 = El 2 del dado y las 2 balas suman 4, así que no pierde ninguna vida. Las balas solo sirven en tus propias luchas, nunca para despegar.
    .task = Un zombi vigila el helicóptero, y solo tienes 1 vida. Véncelo y despega.
    .hint = Ve al centro del Helipuerto. Si fallas, gasta balas para llegar a 4.
    .done = Primero viste el dado y luego gastaste lo justo.
    .failed = No despegaste. Ve directamente al centro, gasta balas si fallas y luego intenta despegar.

lesson-fleeing = Cuando fallas
    .beat-1 = Esta vez no tiene balas.
    .beat-2 = El zombi sigue ahí, así que Ana debe volver a tirar o huir. Solo puedes huir después de un fallo: retrocedes a la casilla de la que venías y ahí termina tu movimiento.
    .beat-3 = Se arriesgó a tirar otra vez y volvió a fallar. Eso le cuesta su última vida.
    .beat-4 = Nadie queda nunca fuera de la partida, pero su movimiento termina aquí.
    .task = Lucha contra el zombi. Si sale mal, aléjate sin arriesgar tu última vida.
    .hint = Entra en la casilla del zombi. Después de pagar el fallo, elige huir.
    .done = Pagaste una vida por el fallo y conservas la otra. El zombi puede esperar.
    .failed = El plan era luchar una vez y luego huir. Entra en la casilla del zombi, paga el fallo y elige huir.

lesson-buildings = Edificios y fichas
    .beat-1 = Solo puedes entrar en los edificios que tienen nombre, como este. Se entra y se sale por la puerta, que está aquí, y nunca desde la loseta de al lado.
    .beat-3 = Estas piezas boca abajo son fichas. Cada una esconde una vida o una bala.
    .beat-4 = Para recoger una ficha basta con pisarla, y puedes seguir avanzando. Puedes tener hasta 5 vidas y 10 balas.
    .beat-5 = Esta ficha tiene un zombi encima. Para conseguirla, primero hay que vencerlo.
    .task = Recoge una ficha sin tener que luchar.
    .hint = Entra por la puerta y gira hacia la ficha que no tiene zombi.
    .done = Una bala más, y no te costó nada.
    .failed = No conseguiste una ficha sin luchar. La que está libre es la de la derecha, a 6 pasos de donde empezaste.

lesson-resting = Descansar
    .beat-1 = Ana tiene 1 vida y ninguna bala, y hay un zombi delante. Es mal momento para luchar.
    .beat-2 = Prefiere no acercarse más. Si terminas tu movimiento sin haber luchado, descansas: ganas 1 vida.
    .beat-3 = Descansas aunque hayas caminado, pero nunca pasas de 5 vidas.
    .task = Acércate al Helipuerto todo lo que puedas sin perderte el descanso, que te dará una vida.
    .hint = Ve a la casilla que está justo antes del primer zombi y elige «Parar aquí».
    .done = Estás más cerca y tienes una vida más.
    .failed = Había que parar justo antes del primer zombi. Si avanzas más, luchas y no descansas.

lesson-tiles = Construir la ciudad
    .beat-1 = La ciudad crece mientras juegas. Al empezar tu turno, robas 2 losetas de un montón boca abajo y las colocas en el mapa, de una en una.
    .beat-2 = Un lado con calle es una salida, y uno sin calle está cerrado. Gira la loseta hasta que las salidas coincidan y ninguna choque con un lado cerrado.
    .beat-3 = Cada loseta nueva va pegada a un lado de otra. Una de sus calles tiene que unirse al mapa, y con una basta.
    .beat-4 = Quien juega antes que tú pone las piezas de tu loseta. Una calle lleva un zombi por cada salida.
    .beat-5 = Su segunda loseta tiene nombre, e indica cuántos zombis, vidas y balas lleva. Todo va dentro, con las fichas mezcladas y boca abajo: como mucho, un zombi y una ficha por casilla.
    .beat-7 = A veces una loseta no encaja, o no dejaría sitio para la siguiente. En los dos casos se hace lo mismo.
    .task = El Helipuerto siempre es una de las 3 últimas losetas, ¡y te toca robarlo! Colócalo de modo que su centro no quede a más de 7 pasos de tu peón.
    .hint = Tu peón está en la parte de abajo del mapa. Coloca el Helipuerto justo debajo.
    .done = Quien roba el Helipuerto decide hacia dónde corren todos. Lleva 9 zombis, uno en cada casilla.
    .failed = Ahí encaja, pero su centro queda a más de 7 pasos de ti. Colócalo junto a la loseta donde está tu peón.

lesson-cards = Las cartas
    .beat-1 = También tienes cartas secretas, que forman tu mano. En una partida, puedes verlas y usarlas con el botón «Cartas».
    .beat-2 = Una vez por turno, después de colocar las losetas y antes de caminar, robas del mazo de cartas hasta tener 3.
    .beat-3 = Es un objeto: una carta que solo se juega dentro de su edificio y que luego se queda en la mesa. Este es un arma, y suma 1 en todas tus luchas.
    .beat-4 = Había sacado un 1, y con el arma tenía 2. Una carta así sirve una sola vez, y puedes jugarla después de ver el dado.
    .task = Tienes 1 vida, ninguna bala y dos cartas. Vence al zombi y despega.
    .hint = Ve al centro y mira tu tirada. Antes de pagar el fallo, toca «Cartas» y juega «Buen pulso».
    .done = Una carta a tiempo convirtió un fallo en una victoria.
    .failed = No despegaste. Lucha en la casilla central, juega «Buen pulso» justo después de tirar y luego intenta despegar.

lesson-rivals = Rivales e intercambios
    .beat-1 = Un rival es cualquier otro jugador.
    .beat-3 = Las cartas de la mano se intercambian desde cualquier lugar. Para los objetos de la mesa hay que compartir casilla.
    .beat-4 = Se cambia una carta por otra, y las dos partes tienen que estar de acuerdo.
    .task = Estás en la Floristería con un objeto de la Juguetería, y a Luis le pasa lo contrario. Consigue poner un arma en tu mesa.
    .hint = Desde «Cartas», ofrécele «Yoyó» a Luis. Acepta su carta y juégala donde estás.
    .done = Un buen intercambio ayuda a las dos partes.
    .failed = No tienes ningún arma en la mesa. Consigue el «Cactus» de Luis y juégalo dentro de la Floristería.

lesson-chase = Los zombis se mueven
    .beat-1 = Después de tu movimiento, los zombis persiguen al siguiente jugador, que aquí es Luis. Busca los 3 que llegarían hasta él en menos pasos.
    .beat-2 = Cada uno de los tres da un solo paso, y en una casilla caben 2 zombis como mucho.
    .beat-4 = Para terminar el turno, aparece un zombi en el centro de cada loseta que no tenga zombis ni peones.
    .beat-5 = Un zombi que te alcanza espera a tu turno. Entonces tienes que luchar antes de caminar.
    .task = Estos dos zombis están igual de cerca de Luis y solo uno puede moverse, así que tú eliges cuál. Evita que entre en tu casilla.
    .hint = El zombi de la izquierda pisaría tu casilla. Toca el de la derecha para que se mueva ese.
    .done = Ahora Luis los tiene más cerca, y tu casilla sigue libre.
    .failed = De camino hacia Luis, ese zombi entró en tu casilla. El de la derecha estaba igual de cerca de él.

lesson-cornered = Entre zombis
    .beat-1 = Dos zombis la alcanzaron antes de su turno, así que todavía no ha caminado.
    .beat-2 = Venció al primero, pero falló contra el segundo.
    .beat-3 = Si hay zombis por todos lados, tienes que volver a tirar.
    .task = Esta lucha va a salir mal. Huye y, de paso, consigue una bala.
    .hint = Paga el fallo y huye hacia la ficha que no tiene zombi.
    .done = Perdiste una vida, pero no te vas con las manos vacías.
    .failed = No huiste hacia la ficha libre. Estaba en la casilla de tu derecha.

lesson-whole-turn = Desde el principio
    .beat-2 = Así empiezan todas las partidas.
    .beat-3 = El Helipuerto se esconde entre las 3 últimas.
    .beat-5 = Todos tiran un dado para ver quién empieza, y quienes empatan con el número más alto vuelven a tirar.
    .beat-6 = Una ronda es un turno de cada jugador, y la primera es de calentamiento. Solo colocas 2 losetas y completas tu mano: nadie camina ni descansa, y los zombis no se mueven.
    .beat-7 = Desde ahora juegas las 4 fases de tu turno antes de que empiece el siguiente: colocar losetas, robar cartas, caminar y luchar, y mover a los zombis.
    .task = La partida está avanzada y en el montón solo queda el Helipuerto. ¡Juega tu turno y gana!
    .hint = Coloca el Helipuerto junto a tu peón. Ve directamente a su centro, gasta balas si fallas e intenta despegar.
    .done = ¡Escapaste, y en un solo turno!
    .failed = No escapaste en este turno. Coloca el Helipuerto cerca, ve directamente a su centro, gasta balas si fallas e intenta despegar.
