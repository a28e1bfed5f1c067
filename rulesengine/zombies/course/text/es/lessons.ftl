# Enough to play. No word of the game is used before a caption has taught it.

lesson-goal = Escapa en helicóptero
    .beat-1 = ¡Los zombis invadieron la ciudad y quieres escapar! Eres Ana, y esta pieza es tu peón. Jugamos con las reglas no oficiales de Hichōkei y con cartas nuestras.
    .beat-2 = El mapa está hecho de losetas, y cada loseta tiene 9 casillas. Esta loseta es el Helipuerto, donde espera el helicóptero.
    .beat-3 = En su casilla central puedes tirar un dado, una vez en cada turno tuyo. Solo se despega con un 6.
    .beat-4 = Luis también gana porque está en esa loseta, pero Marta se queda atrás.
    .task = ¡Te toca! Toca la casilla del helicóptero y ve hasta allí. Después, intenta despegar.
    .hint = Ve justo al centro del Helipuerto y elige «Intentar despegar».
    .done = ¡Un 6, y ganas! Con otro número, volverías a intentarlo en tu próximo turno.
    .failed = Tu turno terminó sin que lo intentaras. Tienes que estar en la casilla central y elegir despegar.

lesson-walking = Caminar
    .beat-1 = En tu turno puedes avanzar hasta 7 casillas: ese es tu movimiento. Cada paso va hacia arriba, abajo, la izquierda o la derecha, nunca en diagonal.
    .beat-2 = El helicóptero tendrá que esperar a otro turno.
    .beat-3 = Se camina por las calles, sin atajar por esquinas como esta. La loseta del medio es la Plaza Central, donde empiezan todos.
    .beat-4 = Luis también está aquí, y no pasa nada. Los peones pueden compartir casilla, y los jugadores nunca luchan entre sí.
    .beat-5 = Ya van 7, así que termina su movimiento. También podía haber parado antes.
    .task = Llega al Helipuerto en este movimiento. Sirve cualquiera de sus casillas.
    .hint = Necesitas los 7 pasos. Baja a la Plaza Central y sigue a la derecha, pasando por donde está Luis.
    .done = Justo 7 casillas, y Luis no te estorbó.
    .failed = No llegaste al Helipuerto. Estaba justo a 7 casillas, así que no sobraba ningún paso.

lesson-fights = Luchas y balas
    .beat-1 = Aquí están tus vidas, que son los corazones, y tus balas. Empiezas con 3 vidas y 3 balas, y las vas a necesitar.
    .beat-2 = En la casilla de un zombi tienes que luchar, es decir, tirar un dado.
    .beat-3 = Con un 4, un 5 o un 6 vences al zombi. Después puedes seguir con las casillas que te queden.
    .beat-4 = Menos de 4 es un fallo, y cuesta una vida. Pero puedes pagar con balas en su lugar: cada una suma 1 al dado.
    .beat-5 = Un 2 en el dado más 2 balas suman 4, así que no pierde ninguna vida. Las balas sirven para luchar, pero no para despegar.
    .task = Un zombi vigila el helicóptero, y solo tienes 1 vida. Véncelo y despega.
    .hint = Ve al centro del Helipuerto. Si fallas, gasta balas para llegar a 4.
    .done = Primero viste el dado y luego gastaste lo justo. Solo hacía falta dejar sin zombis la casilla central.
    .failed = No despegaste. Ve sin rodeos al centro, paga el fallo con balas y luego intenta despegar.

lesson-fleeing = Cuando fallas
    .beat-1 = Es un fallo, y esta vez no tiene balas.
    .beat-2 = El zombi sigue ahí, así que Ana debe volver a tirar o huir. Huir es retroceder a la casilla de la que venías, y ahí termina tu movimiento.
    .beat-3 = Se arriesgó a tirar otra vez y volvió a fallar. Eso le cuesta su última vida.
    .beat-4 = Nadie queda fuera de la partida. Pero pierdes lo que llevabas y tienes que repetir todo el camino.
    .task = Lucha contra el zombi. Si sale mal, aléjate sin arriesgar tu última vida.
    .hint = Entra en la casilla del zombi. Después de pagar el fallo, elige huir.
    .done = Pagaste una vida por el fallo y conservas la otra. El zombi puede esperar.
    .failed = El plan era luchar una vez y luego huir. Con 1 sola vida, otro fallo te devuelve a la Plaza Central.

lesson-buildings = Edificios y fichas
    .beat-1 = Puedes entrar en cualquier edificio que tenga nombre, como este. Solo se entra y se sale por su puerta, que está aquí.
    .beat-2 = Nadie atraviesa las paredes, ni siquiera los zombis.
    .beat-3 = Estas piezas boca abajo son fichas. Cada una esconde una vida o una bala.
    .beat-4 = Para recoger una ficha basta con pisarla, y puedes seguir avanzando. Puedes tener hasta 5 vidas y 10 balas.
    .beat-5 = Esta ficha tiene un zombi encima. Para conseguirla, primero hay que vencerlo.
    .task = Recoge una ficha sin tener que luchar.
    .hint = Entra por la puerta y gira hacia la ficha que no tiene zombi.
    .done = Una bala más, y no te costó nada.
    .failed = No conseguiste una ficha sin luchar. La que está libre es la de la derecha, a 6 pasos entrando por la puerta.

lesson-resting = Descansar
    .beat-1 = Ana tiene 1 vida y ninguna bala, y hay un zombi delante. Es mal momento para luchar.
    .beat-2 = No llega hasta él. Si terminas tu movimiento sin haber luchado, descansas: ganas 1 vida.
    .beat-3 = Puedes caminar y aun así descansar, hasta tener 5 vidas. Pero si luchas, aunque ganes, ese turno no descansas.
    .task = Acércate al Helipuerto todo lo que puedas, pero gana una vida descansando.
    .hint = Ve a la casilla que está justo antes del primer zombi y elige «Parar aquí».
    .done = Estás más cerca y tienes una vida más.
    .failed = Había que parar justo antes del primer zombi. Si avanzas más, luchas y no descansas.

lesson-tiles = Construir la ciudad
    .beat-1 = La ciudad crece mientras juegas. Al empezar tu turno, robas 2 losetas de un montón boca abajo y las colocas en el mapa, de una en una.
    .beat-2 = Un lado con calle es una salida, y uno sin calle está cerrado. Gira la loseta para unir salida con salida, sin que ninguna dé a un lado cerrado.
    .beat-3 = Quien juega antes que tú pone las piezas en tu loseta. Una calle lleva un zombi por cada salida.
    .beat-4 = Es su segunda loseta. Una loseta con nombre indica cuántos zombis, vidas y balas lleva.
    .beat-5 = Van dentro del edificio, con un zombi y una ficha por casilla como mucho.
    .task = El Helipuerto siempre es una de las 3 últimas losetas, ¡y te toca robarlo! Colócalo con su centro a 7 pasos de tu peón o menos.
    .hint = Tu peón está en la parte de abajo del mapa. Coloca el Helipuerto justo debajo.
    .done = Quien roba el Helipuerto decide hacia dónde corren todos. Lleva 9 zombis, uno en cada casilla.
    .failed = Ahí encaja, pero su centro queda a más de 7 pasos de ti. Colócalo junto a la loseta donde está tu peón.

lesson-cards = Las cartas
    .beat-1 = También tienes cartas secretas: son tu mano. Cuando juegues, el botón «Cartas» te deja usarlas en cualquier momento, incluso en el turno de otra persona.
    .beat-2 = Después de colocar las losetas y antes de caminar, robas del mazo de cartas hasta tener 3.
    .beat-3 = Es un objeto: una carta que juegas dentro del edificio que indica y que se queda en la mesa. Este es un arma, y suma 1 en cada lucha.
    .beat-4 = Había sacado un 1, y con el arma tenía 2. Una carta así sirve una sola vez, y puedes jugarla después de ver el dado.
    .beat-5 = Otras cartas molestan a otro jugador, o añaden o mueven zombis. También puedes intercambiar una carta o descartarla, es decir, deshacerte de ella.
    .task = Tienes 1 vida, ninguna bala y dos cartas. Vence al zombi y despega.
    .hint = Ve al centro y mira tu tirada. Antes de pagar el fallo, toca «Cartas» y juega «Buen pulso».
    .done = Una carta a tiempo convirtió un fallo en una victoria.
    .failed = No despegaste. Lucha en la casilla central, juega «Buen pulso» justo después de tirar y luego intenta despegar.

lesson-chase = Los zombis se mueven
    .beat-1 = Después de tu movimiento, los zombis persiguen a quien juega a continuación: aquí, a Luis. Busca los 3 que están a menos pasos de él.
    .beat-2 = Cada uno da un solo paso, y en una casilla caben 2 zombis como mucho.
    .beat-3 = Después, aparece un zombi en cada loseta sin zombis ni peones. Así termina el turno.
    .beat-4 = Un zombi que te alcanza espera a tu turno. Entonces tienes que luchar antes de caminar.
    .task = Estos dos zombis empatan como terceros más cercanos a Luis, así que tú eliges cuál se mueve. Que no acabe ninguno en tu casilla.
    .hint = El zombi de la izquierda pisaría tu casilla. Toca el de la derecha para que se mueva ese.
    .done = Los empates entre zombis los resuelve quien tiene el turno.
    .failed = De camino hacia Luis, ese zombi entró en tu casilla. El de la derecha estaba igual de cerca de él.

lesson-whole-turn = Desde el principio
    .beat-1 = Así empieza cada partida, con las demás losetas en el montón.
    .beat-2 = Cada cual recibe 3 vidas, 3 balas y 3 cartas. Después, todos tiran un dado para ver quién empieza.
    .beat-3 = Una ronda es un turno de cada jugador. La primera es de calentamiento, con turnos más cortos.
    .beat-4 = En el calentamiento solo colocas 2 losetas y completas tu mano. Nadie camina ni descansa, y los zombis no se mueven.
    .beat-5 = Terminó el calentamiento. Desde ahora, un turno tiene 4 partes, llamadas fases: colocar losetas, robar cartas, caminar y luchar, y mover a los zombis.
    .task = La partida está avanzada y en el montón solo queda el Helipuerto. ¡Juega tu turno y gana!
    .hint = Coloca el Helipuerto junto a tu peón. Ve sin rodeos a su centro, gasta balas si fallas e intenta despegar.
    .done = ¡Escapaste! Ya sabes lo suficiente para jugar una partida entera.
    .failed = No escapaste en este turno. Coloca el Helipuerto cerca, ve sin rodeos a su centro, paga el fallo con balas e intenta despegar.
