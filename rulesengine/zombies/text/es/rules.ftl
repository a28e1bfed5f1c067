# A rule's statement, its `.title`, and the `.reason` for what is not the rulebook's own word.

rule-goal = El helicóptero te espera en el centro del Helipuerto. Ve hasta esa casilla y, si tiene zombis, véncelos. Luego saca un 6 para despegar. Tienes un intento por turno.
    .title = El objetivo
rule-takeoff = Intentarlo no es obligatorio. Puedes hacerlo en el mismo turno en que llegas, salvo que hayas llegado huyendo. El intento termina tu movimiento, y a ese dado no se le suma nada: ni balas, ni armas, ni cartas.
    .title = Intentar despegar
    .reason = El reglamento permite una tirada por turno y no da más detalles. Solo menciona las balas para las luchas.
rule-winners = Cuando el helicóptero despega, la partida termina. Ganan todos los que estén en cualquier casilla de la loseta del Helipuerto, sin importar quién sacó el 6.
    .title = Quién gana
rule-round-cap = Una partida en la que solo juegan bots se detiene tras { $rounds } rondas, sin que gane nadie. Si juega alguna persona, no hay límite.
    .title = Un límite para los bots
    .reason = En este juego nadie queda eliminado, así que unos bots que van sin rumbo podrían jugar para siempre.

rule-components = { $own ->
        [1] Hay { $tiles } losetas de 3 por 3 casillas: la Plaza Central, el Helipuerto, edificios con nombre y calles. Cada loseta con nombre indica cuántos zombis, vidas y balas lleva.
       *[0] Hay { $tiles } losetas de 3 por 3 casillas: la Plaza Central, el Helipuerto, 12 edificios con nombre y 16 calles (4 rectas, 4 curvas, 4 bifurcaciones y 4 cruces, uno de ellos un estacionamiento). Cada loseta con nombre indica cuántos zombis, vidas y balas lleva.
    }
    .title = Las losetas
    .reason = { $own ->
        [1] El reglamento no describe las losetas. Sus formas y sus números salen de tu propio archivo de piezas.
       *[0] El reglamento está pensado para quien tiene la caja, y no describe las losetas. Sus formas y sus números son los que han anotado los aficionados. Las puertas de la Juguetería y la forma de la Estación de bomberos no están claras, así que son una suposición nuestra.
    }
rule-setup-map = Pon la Plaza Central en medio de la mesa y un cruce en cada uno de sus 4 lados. En cada cruce van 4 zombis.
    .title = Las primeras losetas
rule-setup-crossroads = Usa 4 cruces de la caja, incluido el estacionamiento, con un zombi en cada casilla de salida. Quedan { $pile } losetas.
    .title = Los primeros zombis
    .reason = El reglamento no dice en qué casillas van. Con uno en cada salida, ninguna dirección es mejor que otra.
rule-setup-decks = Mezcla las demás losetas y forma un montón boca abajo, con el Helipuerto escondido entre las 3 últimas. Cada expansión que forma una zona tiene su propio montón, con su loseta de escape (un helipuerto o la Cabaña) entre las 3 últimas. Las losetas de conexión, que llevan a esas zonas, van en la mitad de arriba del montón de la ciudad.
    .title = El montón de losetas
rule-quick = En la partida rápida, el montón solo tiene { $quickTiles } losetas, elegidas al azar, el Helipuerto y las losetas de conexión que haya. Los montones de las expansiones quedan enteros, y las demás reglas no cambian.
    .title = La partida rápida
    .reason = El reglamento no tiene una versión corta. Añadimos una para aprender, en la que llegas antes al Helipuerto.
rule-players = Juegan de 3 a 12 personas. Cada una empieza en el centro de la Plaza Central con 3 vidas, 3 balas y 3 cartas. Todas tiran un dado, y empieza la que saque más. Si hay empate, quienes empataron vuelven a tirar.
    .title = Empezar la partida

rule-warm-up = En la primera ronda, el turno consiste solo en colocar losetas y robar cartas. Los peones y los zombis se quedan donde están.
    .title = La ronda de calentamiento
rule-turn = Un turno tiene 4 fases. Primero colocas losetas. Después robas cartas. Luego te mueves y luchas. Por último, mueves a los zombis y añades otros nuevos. Cuando ya no quedan losetas, te saltas la primera fase.
    .title = Las fases del turno
rule-sequence = Aquí, cada turno termina antes de que empiece el siguiente, y cada loseta se coloca y se prepara antes de robar otra. El descanso llega al terminar el movimiento, así que no lo hay en la ronda de calentamiento. Cuando el reglamento habla de quien está a tu izquierda, se refiere a quien jugó justo antes que tú, y te mostramos su nombre.
    .title = Cada cosa a su tiempo
    .reason = En la mesa, para ganar tiempo, el siguiente jugador va colocando losetas mientras tú mueves a los zombis. En una pantalla se entiende mejor una cosa después de la otra.
rule-corrections = Cuando la aplicación arbitra una partida en una mesa de verdad, no reparte cartas: usas las de tu caja. Anota como corrección lo que cambie por una carta o por un despiste: vidas, balas, un zombi, un peón, una tirada de lucha o las casillas que puedes caminar. Queda en el historial y se puede deshacer.
    .title = Corregir una partida con árbitro
    .reason = Esto es cosa de la aplicación, no del reglamento. Nuestras cartas no son las de la caja, así que la aplicación no puede saber qué hacen las tuyas.

rule-tiles = En la fase 1, roba 2 losetas del montón y añádelas al mapa. Con expansiones, eliges de qué montón sale cada una: del de la ciudad o del de una zona ya conectada.
    .title = Dos losetas por turno
rule-tile-fit = Coloca la loseta al lado de otra que ya esté en el mapa, girada como quieras. Donde dos losetas se tocan, cada calle tiene que dar a otra calle, y ninguna puede chocar con un lado cerrado.
    .title = Encajar una loseta
rule-tile-joined = Al menos una calle de la loseta nueva tiene que unirse a una calle de su misma zona que ya esté en el mapa. En el bosque, un lado abierto cuenta como calle.
    .title = Unirse a una calle
    .reason = Una loseta que solo tocara lados cerrados encajaría, pero nadie podría llegar a ella.
rule-tile-gap = Si un hueco del mapa es el único lugar donde encaja una loseta, tiene que ir ahí.
    .title = Primero, los huecos
rule-tile-gap-meaning = Un hueco es un lugar vacío con losetas por los 4 lados y alguna calle que llega hasta él. Si puedes colocar tu loseta en un hueco, tienes que hacerlo. Esto se puede desactivar en las opciones.
    .title = Qué es un hueco
    .reason = El reglamento habla de losetas que solo caben en un hueco, pero no dice qué cuenta como hueco. Entendido así, la ciudad no se llena de agujeros.
rule-tile-stuck = Si tu loseta no encaja en ninguna parte, o solo donde cerraría el mapa, ponla debajo del montón y roba otra. Repítelo hasta que salga una que puedas colocar.
    .title = Una loseta sin lugar
rule-tile-stuck-all = Una loseta cierra el mapa si, al ponerla, ninguna de las que faltan encajaría ya en ninguna parte. No puedes colocarla así. Con expansiones, tampoco puedes cerrar ninguna zona. Mientras un montón tenga su loseta de escape, se puede robar de él hasta que salga. Si ya no se puede colocar ninguna loseta de la ciudad ni de las zonas conectadas, las que quedan vuelven a la caja.
    .title = Cerrar el mapa
    .reason = El reglamento no dice qué pasa si no sirve ninguna loseta. Así siempre se puede ganar, y nadie se queda robando sin parar.
rule-helipad-replace = Si el Helipuerto no se puede colocar, no va debajo del montón: sustituye a una loseta del mapa, que se retira con sus zombis y sus fichas. Quien estuviera en ella se va a la loseta vecina que prefiera.
    .title = El Helipuerto siempre se coloca
rule-helipad-limits = El Helipuerto también sustituye a una loseta si solo encaja donde cerraría el mapa. Tiene que encajar con las losetas que lo rodean, para que nadie se quede sin salida. Nunca sustituye a la Plaza Central, y solo sustituye a uno de los 4 primeros cruces si no hay otra opción. El peón que tiene que irse pasa a la casilla de calle más cercana de una loseta unida a él. Una loseta de escape solo sustituye a otra de su zona, y nunca a una de conexión. Solo puede cerrar otra zona si no hay más remedio. Si la de una expansión no puede sustituir a ninguna, vuelve a la caja.
    .title = A qué puede sustituir el Helipuerto
    .reason = El reglamento no pone límites, y sin ellos una parte de la ciudad podría quedar aislada.
rule-stock-counters = Quien juega antes que tú prepara las losetas que colocas. Un edificio con nombre lleva las vidas y las balas que indica, en forma de fichas. Se mezclan y se ponen dentro, boca abajo y una por casilla, para que nadie sepa qué es cada una. Puede haber un zombi encima de una ficha.
    .title = Preparar una loseta
rule-stock-zombies = Una loseta de calle lleva un zombi por cada salida, en sus casillas de calle. Un terreno abierto, como el estacionamiento, lleva 4. Una loseta con nombre lleva los zombis que indica, dentro del edificio. Pon solo uno en cada casilla.
    .title = Los zombis de una loseta nueva
rule-stock-overflow = Lo que no cabe dentro va en las otras casillas de la loseta que se pueden pisar, y lo que aún sobre no se pone. Los zombis y las fichas nunca se agotan. La aplicación sugiere las casillas, y quien prepara la loseta puede cambiarlas.
    .title = Cuando no hay espacio
    .reason = El reglamento no dice qué hacer si el edificio se llena o la caja se vacía. El Helipuerto, por ejemplo, lleva zombis y no tiene interior.

rule-cards-draw = Una vez por turno, en la fase 2, completa tu mano: roba las cartas que te falten para tener 3. Los objetos que tengas en la mesa no cuentan. Con expansiones, eliges de qué mazo sale cada carta.
    .title = Robar cartas
rule-cards-play = Cualquiera puede jugar o descartar una carta en cualquier momento, sea o no su turno. También entre la tirada de una lucha y su resultado.
    .title = Cartas en cualquier momento
rule-cards-trade = Siempre que quieras, puedes intercambiar cartas de tu mano con cualquier jugador. Para intercambiar un objeto que está en la mesa, los dos peones tienen que compartir casilla.
    .title = Intercambiar
rule-cards-target = Si una carta se juega contra un rival, no vale jugarla contra ti.
    .title = Cartas contra rivales
rule-cards-reshuffle = Las cartas jugadas o descartadas van al montón de descartes. Cuando el mazo se agota, se mezclan los descartes y forman uno nuevo. Si tampoco hay descartes, roba lo que haya. El mazo de cada expansión tiene sus propios descartes.
    .title = Un mazo nuevo
rule-card-limits = En cada tirada cuenta una sola arma, y la aplicación usa la mejor que tengas. En un intercambio se da una carta o un objeto y se recibe otro, y las dos partes tienen que estar de acuerdo.
    .title = Una sola arma, una carta por otra
    .reason = Según el reglamento, las armas suman 1 o 2, nunca más. Y no explica cómo se hace un intercambio.
rule-cards = El mazo de la ciudad tiene { $cards } cartas de { $kinds } tipos. Un objeto se pone en la mesa cuando estás dentro de su edificio, y ahí se queda hasta que lo usas o lo pierdes. Las demás cartas actúan una vez y se descartan. Las que se juegan sobre una casilla llegan hasta { $reach } pasos de tu peón. No puedes jugar una carta si no hay nada a lo que pueda afectar.
    .title = Nuestras cartas
    .reason = El reglamento no incluye cartas, y muchas de las oficiales necesitan reglas que aquí no existen. Por eso diseñamos este mazo, y otro para cada expansión. No son de Hichōkei ni de la editorial.

rule-move = En la fase 3, avanza hasta 7 casillas hacia arriba, abajo, la izquierda o la derecha, nunca en diagonal. Puedes detenerte antes o no moverte. En una casilla caben varios peones.
    .title = Caminar
rule-terrain = Puedes pisar las calles, el terreno abierto y las casillas de los edificios con nombre. Para entrar en un edificio o salir de él hay que pasar por una puerta. En los que no tienen nombre no entra nadie. Los zombis siguen las mismas reglas.
    .title = Calles y puertas
rule-exits = De una loseta a otra solo se pasa por el medio de un lado, donde se unen las calles, incluso en el estacionamiento y el Helipuerto. La excepción es el bosque, donde se cruza por cualquier casilla de terreno abierto. Las casillas de un edificio solo se comunican dentro de su loseta, y sus puertas dan a esa misma loseta.
    .title = De una loseta a otra
    .reason = El reglamento se basa en los dibujos de las losetas. Con esta regla, todas funcionan igual.
rule-fight = Si entras en una casilla con un zombi, o empiezas en ella tu movimiento, tienes que luchar. Tira un dado: con 4, 5 o 6 vences al zombi. Si hay dos, lucha primero contra uno y luego contra el otro. Cuando la casilla quede libre, puedes seguir avanzando.
    .title = Luchar
rule-no-duels = Los jugadores nunca luchan entre sí, aunque compartan casilla. Solo se lucha contra zombis.
    .title = Sin luchas entre jugadores
rule-fight-later = Si acabas con un zombi en tu casilla cuando no es tu turno, de momento no pasa nada. Lucharás contra él en tu fase 3.
    .title = El zombi te espera
rule-bullets = Después de ver tu tirada en una lucha, puedes gastar balas para convertir un fallo en una victoria. Cada una suma 1. Puedes llevar 10 como mucho.
    .title = Las balas
rule-weapons = Un arma que tengas en la mesa suma 1 o 2 a tu tirada de lucha, según diga su carta.
    .title = Las armas
rule-miss = Si tu total no llega a 4 y no lo compensas con balas, pierdes 1 vida (solo media contra un perro). Después vuelves a tirar o huyes.
    .title = Fallar
rule-flee = Para huir de una lucha, retrocede a la casilla de la que venías. Si todavía no te habías movido en este turno, eliges hacia dónde huyes.
    .title = Huir
rule-flee-limits = Solo puedes huir después de fallar y de perder por ello una vida (o media, contra un perro). Das un solo paso, a una casilla sin zombis, y ahí termina tu movimiento. Si en esa casilla hay una ficha, la recoges.
    .title = Cuándo puedes huir
    .reason = El reglamento deja huir tras un fallo, pero no dice hasta dónde. Si pudieras seguir corriendo, los zombis no frenarían a nadie.
rule-death = Si te quedas sin vidas, regresas a la Plaza Central y vuelves a tener 3 vidas y 3 balas. Descarta todas tus cartas y roba otras 3.
    .title = Quedarse sin vidas
rule-death-turn = También descartas los objetos que tengas en la mesa, y pierdes el jeep si lo llevabas. Tu movimiento termina, pero los zombis se mueven de todos modos. Si hay un zombi en tu nueva casilla, lucharás en tu próximo turno. Una vez perdida la última vida, ninguna carta te salva.
    .title = Volver a empezar
    .reason = El reglamento no dice cómo acaba ese turno ni si los objetos cuentan entre tus cartas.
rule-counters = Cuando estás en una casilla con una ficha y sin zombis, recoges la ficha: es una vida o una bala. Si hay zombis encima, primero tienes que vencerlos.
    .title = Recoger fichas
rule-counter-cap = Puedes tener como mucho 5 vidas y 10 balas. Si una ficha te haría pasar de ese límite, déjala boca arriba en su casilla. Por eso, con 4,5 vidas no puedes recoger otra.
    .title = No te cabe más
rule-rest = Si pasas tu turno sin luchar, ganas 1 vida al terminar tu movimiento, hasta un máximo de 5. Puedes caminar y aun así descansar. Si tenías 4,5 vidas, pasas a tener 5.
    .title = Descansar

rule-chase = En la fase 4, los 3 zombis que están más cerca del siguiente jugador avanzan 1 casilla hacia su peón. En una casilla pueden quedar 2 zombis como mucho. Las fichas se quedan donde están.
    .title = La persecución
rule-chase-nearest = Cuenta las casillas que tendría que recorrer cada zombi. Se mueven tres distintos, empezando por el más cercano. Sáltate al que no pueda acercarse, porque ya está en la casilla de ese jugador o porque otros dos le cierran el paso. Si hay empate entre zombis o entre pasos, elige quien tiene el turno.
    .title = Cuáles están más cerca
    .reason = El reglamento no dice cómo se mide ni quién resuelve un empate. Un zombi que está tras una pared puede parecer cercano y tener mucho camino por delante.
rule-repopulate = Después de la persecución, pon un zombi en la casilla central de cada loseta que no tenga zombis ni peones. Eso incluye la Plaza Central, el Helipuerto y los centros que quedan dentro de un edificio.
    .title = Zombis nuevos

rule-zones = Cada expansión, menos el subsuelo, es una zona aparte. Solo se une a la ciudad por su loseta de conexión: la Puerta Principal, la Entrada a las tiendas, el Puente o la Entrada a la Escuela. Las calles de zonas distintas no se unen por ninguna otra parte, aunque sus lados cerrados sí pueden tocarse. Puedes robar del montón de una expansión cuando su conexión ya está en el mapa.
    .title = Zonas y conexiones
rule-other-exits = Una loseta de conexión se une a la ciudad por un extremo, y su expansión crece por el otro. La base militar, el centro comercial y el campus tienen su propio helipuerto, que funciona igual que el de la ciudad. La partida termina en cuanto alguien escapa, sea por donde sea.
    .title = Más formas de escapar
    .reason = El reglamento esconde una loseta de escape en cada montón, y no dice hacia dónde mira una conexión. No hay datos sobre estos helipuertos, así que en nuestras piezas llevan tantos zombis como el de la ciudad.
rule-expansion-cards = Tus 3 primeras cartas salen del mazo de la ciudad. Después robas de una en una y eliges el mazo cada vez. Todos los mazos se pueden usar desde el principio, y sus cartas también sirven fuera de su zona.
    .title = Elegir mazo
    .reason = El reglamento te deja elegir mazo al robar, pero las primeras cartas se reparten. Las pocas de una expansión no alcanzarían si juega mucha gente.
rule-infected = Los infectados del laboratorio y los perros del bosque son zombis: los vences con un 4 y avanzan 1 casilla. Si eliges «Especiales» en las opciones, hace falta un 5, y en la persecución avanzan 2 casillas, o 1 si no hay espacio. Al avanzar 2, pueden atravesar una casilla llena.
    .title = Infectados y perros
    .reason = El reglamento no oficial los trata como a cualquier zombi. En el juego oficial son más duros y más rápidos, así que aquí es una opción. Cómo pasan por una casilla llena lo decidimos nosotros.
rule-mixed-foes = Si en una casilla hay zombis de dos tipos, luchas primero contra el que llegó antes o, si llegaron juntos, contra el zombi normal. Las cartas que mueven o quitan un zombi siguen ese mismo orden.
    .title = Dos tipos en una casilla
    .reason = El reglamento no da un orden, y el mordisco de un perro cuesta menos que el de un zombi.
rule-left-out = Las expansiones oficiales tienen conductos de aire, un piso de arriba en el centro comercial, páginas de un libro, tripas, metro y alcantarillas. Aquí no se usa nada de eso. Las losetas donde aparecen son calles y edificios normales.
    .title = Lo que queda fuera
    .reason = El reglamento no oficial no tiene reglas para nada de eso.
