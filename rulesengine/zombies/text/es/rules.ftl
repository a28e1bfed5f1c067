# A rule's `.title`, its facts, and the `.reason` for what is not the rulebook's own word.

rule-goal =
    .title = El objetivo
    .how = Para ganar, ve hasta el centro del Helipuerto y saca allí { SAY("roll", $house_to_take_off) } para que el helicóptero despegue.
    .clear = Antes de intentar despegar tienes que vencer a los zombis del centro del Helipuerto, pero no a los del resto de la loseta.
    .once = Tienes un solo intento de despegue por turno, así que, si fallas, esperas a tu próximo turno.
rule-takeoff =
    .title = Intentar despegar
    .optional = No es obligatorio intentar despegar, así que puedes esperar a alguien junto al helicóptero.
    .arrival = Puedes intentar despegar en el mismo turno en que llegas al centro del Helipuerto, salvo que hayas llegado huyendo.
    .ends = Intentar despegar termina tu movimiento, aunque el helicóptero no arranque.
    .no-bullets = No puedes gastar balas para despegar: el { SAY("or-more", $house_to_take_off) } tiene que salir en el dado.
    .no-cards = Ni las armas ni las cartas suman nada a la tirada para despegar.
    .reason = El reglamento permite una tirada por turno y no da más detalles. Solo menciona las balas para las luchas.
rule-winners =
    .title = Quién gana
    .aboard = Al despegar el helicóptero ganan todos los que estén en cualquier casilla del Helipuerto, sin importar quién { $house_to_take_off ->
        [6] sacó el 6
       *[other] tiró el dado
    }.
    .ends = La partida termina en cuanto despega el helicóptero, y pierde quien no esté en su loseta.
rule-round-cap =
    .title = Un límite para los bots
    .bots = Una partida con personas no tiene límite, pero una en la que solo juegan bots se detiene tras { $rounds } rondas, sin que gane nadie.
    .reason = En este juego nadie queda eliminado, así que unos bots que van sin rumbo podrían jugar para siempre.

rule-components =
    .title = Las losetas
    .tiles = Hay { $tiles } losetas de 3 por 3 casillas: la Plaza Central, el Helipuerto, { $own ->
        [1] edificios con nombre y calles
       *[0] 12 edificios con nombre y 16 calles
    }.
    .streets = { $own ->
        [1] Las losetas de calle tienen las formas que indica tu propio archivo de piezas.
       *[0] Las losetas de calle son 4 rectas, 4 curvas, 4 bifurcaciones y 4 cruces, uno de ellos un estacionamiento.
    }
    .numbers = Los números de una loseta con nombre indican cuántos zombis, vidas y balas lleva.
    .reason = { $own ->
        [1] El reglamento no describe las losetas. Sus formas y sus números salen de tu propio archivo de piezas.
       *[0] El reglamento está pensado para quien tiene la caja, y no describe las losetas. Sus formas y sus números son los que han anotado los aficionados. Las puertas de la Juguetería y la forma de la Estación de bomberos no están claras, así que son una suposición nuestra.
    }
rule-setup-map =
    .title = Las primeras losetas
    .tiles = Para preparar la partida, pon la Plaza Central en medio de la mesa y un cruce en cada uno de sus 4 lados.
    .zombies = Cada uno de los 4 primeros cruces empieza con 4 zombis, y la Plaza Central, sin ninguno.
rule-setup-crossroads =
    .title = Los primeros zombis
    .which = Los 4 primeros cruces son los de la caja, incluido el estacionamiento, así que quedan { $pile } losetas para el montón.
    .exits = Los zombis de los primeros cruces van uno en cada casilla de salida.
    .reason = El reglamento no dice en qué casillas van. Con uno en cada salida, ninguna dirección es mejor que otra.
rule-setup-decks =
    .title = El montón de losetas
    .helipad = Las losetas que no están en la mesa se mezclan en un montón boca abajo, con el Helipuerto escondido entre las 3 últimas.
    .expansions = Cada expansión que forma una zona tiene su propio montón, con su loseta de escape (un helipuerto o la Cabaña) entre las 3 últimas.
    .connections = Las losetas de conexión, que llevan a las expansiones, van mezcladas en la mitad de arriba del montón de la ciudad.
rule-quick =
    .title = La partida rápida
    .pile = En la partida rápida, el montón de la ciudad solo tiene { $quickTiles } losetas elegidas al azar, más el Helipuerto y las conexiones que haya.
    .same = La partida rápida no cambia ninguna otra regla, y los montones de las expansiones quedan enteros.
    .reason = El reglamento no tiene una versión corta. Añadimos una para aprender, en la que llegas antes al Helipuerto.
rule-players =
    .title = Empezar la partida
    .count = Pueden jugar de 3 a 12 personas.
    .square = Todos los peones empiezan en la casilla del medio de la Plaza Central.
    .supplies = Cada jugador empieza con { SAY("lives", $house_start_lives) }, { SAY("bullets", $house_start_bullets) } y { SAY("cards", $house_hand_size) }.
    .first = Para ver quién empieza, todos tiran un dado, y comienza quien saque más.
    .tie = Si hay empate en la tirada más alta para empezar, solo vuelven a tirar quienes empataron.
    .reason = El reglamento no dice qué hacer si hay empate al decidir quién empieza.

rule-warm-up =
    .title = La ronda de calentamiento
    .only = En la primera ronda solo se colocan losetas y se roban cartas, así que no se mueven ni los peones ni los zombis.
rule-turn =
    .title = Las fases del turno
    .phases = Un turno tiene 4 fases, en este orden: colocar losetas, robar cartas, moverte y luchar y, por último, mover a los zombis y añadir otros.
    .no-tiles = Cuando ya no quedan losetas, la partida sigue y cada turno empieza por robar cartas.
rule-sequence =
    .title = Cada cosa a su tiempo
    .turns = Aquí cada turno termina antes de que empiece el siguiente, así que nadie coloca losetas mientras se mueven los zombis.
    .tiles = Cada loseta se coloca y se prepara antes de robar la siguiente.
    .rest = La vida por descansar llega al terminar tu movimiento, así que no se gana en la ronda de calentamiento.
    .left = A tu izquierda está quien jugó justo antes que tú, así que el turno pasa hacia la derecha.
    .reason = En la mesa, para ganar tiempo, el siguiente jugador va colocando losetas mientras tú mueves a los zombis. En una pantalla se entiende mejor una cosa después de la otra, y mostramos el nombre del jugador en vez de decir «a tu izquierda».
rule-corrections =
    .title = Corregir una partida con árbitro
    .enter = Cuando la aplicación arbitra una mesa de verdad, anota como corrección lo que cambie por una carta o un despiste: vidas, balas, un zombi, un peón, una loseta, una ficha, una tirada de lucha o las casillas que puedes caminar.
    .log = Cada corrección queda en el historial y se puede deshacer.
    .cards = En una mesa de verdad, la aplicación no reparte cartas: usas las de tu caja.
    .reason = Esto es cosa de la aplicación, no del reglamento. Nuestras cartas no son las de la caja, así que la aplicación no puede saber qué hacen las tuyas.

rule-tiles =
    .title = { $house_tiles_per_turn ->
        [one] Una loseta
       *[other] { SAY("word.first", $house_tiles_per_turn) } losetas
    } por turno
    .two = En la fase 1 de tu turno, roba { SAY("tiles", $house_tiles_per_turn) } del montón y { $house_tiles_per_turn ->
        [one] añádela
       *[other] añádelas
    } al mapa.
    .piles = Con expansiones, eliges de qué montón sale cada loseta: del de la ciudad o del de una zona ya conectada.
rule-tile-fit =
    .title = Encajar una loseta
    .beside = Una loseta nueva va lado con lado junto a cualquier otra del mapa, nunca suelta ni tocando solo una esquina.
    .turned = Puedes girar una loseta como quieras antes de colocarla.
    .streets = Donde dos losetas se tocan, cada calle tiene que dar a otra calle, y ninguna puede chocar con un lado cerrado.
rule-tile-joined =
    .title = Unirse a una calle
    .street = Al menos una calle de la loseta nueva tiene que unirse a una calle de su misma zona que ya esté en el mapa.
    .enough = A una loseta nueva le basta con unir una calle, y las demás pueden dar a lugares vacíos.
    .reason = Una loseta que solo tocara lados cerrados encajaría, pero nadie podría llegar a ella.
rule-tile-gap =
    .title = Primero, los huecos
    .only = Si un hueco del mapa es el único lugar donde encaja una loseta, tiene que ir ahí.
rule-tile-gap-meaning =
    .title = Qué es un hueco
    .what = Un hueco es un lugar vacío con losetas por los 4 lados y alguna calle que llega hasta él.
    .must = Si puedes colocar tu loseta en un hueco, tienes que hacerlo, aunque también encaje en otra parte.
    .option = La obligación de rellenar los huecos se puede desactivar en las opciones.
    .reason = El reglamento habla de losetas que solo caben en un hueco, pero no dice qué cuenta como hueco. Entendido así, la ciudad no se llena de agujeros.
rule-tile-stuck =
    .title = Una loseta sin lugar
    .nowhere = Si tu loseta no encaja en ninguna parte, ponla debajo del montón y roba otra, hasta que salga una que puedas colocar.
    .closes = Una loseta que solo encaja donde cerraría el mapa va debajo del montón, y robas otra.
rule-tile-stuck-all =
    .title = Cerrar el mapa
    .closing = No puedes cerrar el mapa, es decir, colocar una loseta de forma que ninguna de las que faltan encaje ya en ninguna parte.
    .zones = Con expansiones, no puedes cerrar una zona a la que todavía le falten losetas.
    .way-out = Mientras un montón tenga su loseta de escape, puedes seguir robando de él hasta que salga, aunque no encaje ninguna otra.
    .aside = Si ya no se puede colocar ninguna loseta de la ciudad ni de las zonas conectadas, las que quedan vuelven a la caja.
    .reason = El reglamento no dice qué pasa si no sirve ninguna loseta. Así siempre se puede ganar, y nadie se queda robando sin parar.
rule-helipad-replace =
    .title = El Helipuerto siempre se coloca
    .replaces = Si el Helipuerto no se puede colocar, sustituye a una loseta del mapa en vez de ir debajo del montón.
    .cleared = La loseta a la que sustituye el Helipuerto se retira con sus zombis y sus fichas.
    .pawn = Quien esté en la loseta a la que sustituye el Helipuerto se va a la loseta vecina que prefiera.
rule-helipad-limits =
    .title = A qué puede sustituir el Helipuerto
    .which = El Helipuerto nunca sustituye a la Plaza Central, y solo sustituye a uno de los 4 primeros cruces si no hay otra opción.
    .fits = Al sustituir a una loseta, el Helipuerto tiene que encajar con las que lo rodean, para que nadie quede aislado.
    .closes = El Helipuerto también sustituye a una loseta si solo encaja donde cerraría el mapa.
    .square = El peón que tiene que dejar sitio al Helipuerto pasa a la casilla de calle más cercana de una loseta unida a él.
    .zone = Una loseta de escape solo sustituye a otra de su zona, y solo cierra otra zona si no hay más remedio.
    .connection = Una loseta de escape nunca sustituye a una conexión.
    .aside = Si la loseta de escape de una expansión no se puede colocar ni puede sustituir a ninguna, vuelve a la caja.
    .reason = El reglamento no pone límites, y sin ellos una parte de la ciudad podría quedar aislada.
rule-stock-counters =
    .title = Preparar una loseta
    .who = Quien juega antes que tú pone los zombis y las fichas en las losetas que colocas.
    .indoors = Solo los edificios con nombre llevan vidas y balas: tantas fichas como indique la loseta, puestas dentro.
    .hidden = Las fichas se mezclan y se ponen boca abajo, para que nadie sepa cuál es una vida y cuál una bala.
    .one = En cada casilla va una sola ficha, aunque puede tener un zombi encima.
rule-stock-zombies =
    .title = Los zombis de una loseta nueva
    .street = Una loseta de calle nueva lleva un zombi por cada salida, en sus casillas de calle.
    .open = Una loseta nueva de terreno abierto, como el estacionamiento, lleva 4 zombis.
    .named = Una loseta nueva con nombre lleva los zombis que indica, dentro de su edificio.
    .one = Al preparar una loseta nueva, pon un solo zombi en cada casilla.
rule-stock-overflow =
    .title = Cuando no hay espacio
    .outside = Lo que no cabe dentro de un edificio va en las otras casillas de la loseta que se pueden pisar, y lo que aún sobre no se pone.
    .supply = Los zombis y las fichas nunca se agotan, por muchos que haya ya en el mapa.
    .suggested = La aplicación sugiere las casillas para las piezas de una loseta nueva, y quien la prepara puede cambiarlas.
    .reason = El reglamento no dice qué hacer si el edificio se llena o la caja se vacía. El Helipuerto, por ejemplo, lleva zombis y no tiene interior.

rule-cards-draw =
    .title = Robar cartas
    .three = En la fase 2 de tu turno, completa tu mano: roba las cartas que te falten para tener { $house_hand_size }.
    .once = Solo robas una vez por turno, así que una carta que juegues después no se repone hasta tu próximo turno.
    .items = Los objetos que tengas en la mesa no cuentan { $house_hand_size ->
        [one] como la única carta de tu mano
       *[other] entre las { $house_hand_size } cartas de tu mano
    }.
    .deck = Con expansiones, tú eliges de qué mazo sale cada carta que robas.
rule-cards-play =
    .title = Cartas en cualquier momento
    .any-time = Cualquiera puede jugar una carta cuando quiera, sea o no su turno.
    .after-roll = Puedes jugar una carta en plena lucha, después de ver la tirada y antes de su resultado.
    .no-limit = No hay límite de cartas que puedas jugar en un turno.
    .discard = Puedes descartar cuando quieras una carta que no te sirva.
rule-cards-trade =
    .title = Intercambiar
    .hand = Siempre que quieras, puedes intercambiar cartas de tu mano con cualquier jugador, por lejos que esté.
    .item = Para intercambiar un objeto que ya está en la mesa, los dos peones tienen que compartir casilla.
    .supplies = Las balas y las vidas no se pueden regalar, prestar ni intercambiar.
    .reason = El reglamento permite intercambiar cartas y objetos, y no dice nada de pasarse balas o vidas.
rule-cards-target =
    .title = Cartas contra rivales
    .rival = Si una carta se juega contra un rival, no vale jugarla contra ti.
rule-cards-reshuffle =
    .title = Un mazo nuevo
    .shuffle = Cuando un mazo de cartas se agota, se mezclan sus descartes y forman uno nuevo.
    .discards = Las cartas jugadas o descartadas van a un montón de descartes, y el mazo de cada expansión tiene el suyo.
    .short = Si entre el mazo y sus descartes no hay cartas suficientes para completar tu mano, roba las que haya.
    .reason = El reglamento no dice qué hacer si tampoco hay descartes.
rule-card-limits =
    .title = Una sola arma, una carta por otra
    .weapon = Las armas no se acumulan: en cada tirada cuenta una sola, y la aplicación usa la mejor que tengas.
    .one-for-one = En un intercambio se da una carta o un objeto y se recibe otro: nunca dos por uno, ni de regalo.
    .agree = Solo hay intercambio si las dos partes están de acuerdo, así que siempre puedes negarte.
    .reason = Según el reglamento, las armas suman 1 o 2, nunca más. Y no explica cómo se hace un intercambio.
rule-cards =
    .title = Nuestras cartas
    .deck = El mazo de la ciudad tiene { $cards } cartas de { $kinds } tipos{ $own ->
        [1] , según tu propio archivo de piezas.
       *[0] , que no son las de la caja oficial.
    }
    .item = Solo puedes poner un objeto en la mesa cuando estás dentro del edificio que nombra su carta.
    .stays = Un objeto se queda en tu mesa, vayas donde vayas, hasta que lo usas o lo pierdes.
    .once = Una carta que no es un objeto actúa una vez y se descarta.
    .reach = Una carta que se juega sobre una casilla llega hasta { $reach } pasos de tu peón.
    .useless = No puedes jugar una carta si no hay nada a lo que pueda afectar.
    .reason = El reglamento no incluye cartas, y muchas de las oficiales necesitan reglas que aquí no existen. Por eso diseñamos este mazo, y otro para cada expansión. No son de Hichōkei ni de la editorial{ $own ->
        [1] , y tu propio archivo puede haber cambiado o añadido cartas.
       *[0] .
    }

rule-move =
    .title = Caminar
    .seven = En la fase 3 de tu turno puedes avanzar hasta { SAY("squares", $house_steps) }, cambiando de dirección cuando quieras.
    .no-die = No se tira ningún dado para moverse: tienes { $house_steps ->
        [one] siempre 1 casilla
       *[other] las mismas { $house_steps } casillas
    } en cada turno.
    .diagonal = Los peones y los zombis van hacia arriba, hacia abajo o hacia los lados, nunca en diagonal.
    .fewer = Puedes detenerte antes de gastar todas tus casillas, o no moverte.
    .share = En una misma casilla caben varios peones.
    .pass = Los otros peones nunca te cierran el paso, así que puedes atravesar sus casillas.
rule-terrain =
    .title = Calles y puertas
    .where = Solo puedes pisar las calles, el terreno abierto y las casillas de los edificios con nombre.
    .door = Para entrar en un edificio o salir de él hay que pasar por una puerta, nunca por una pared.
    .unnamed = En los edificios que no tienen nombre no entra nadie.
    .zombies = Los zombis sí entran en los edificios y salen de ellos, por las puertas, y solo pisan donde puede pisar un peón.
rule-exits =
    .title = De una loseta a otra
    .middle = Fuera del bosque, solo se cambia de loseta por el medio de un lado, donde se unen las calles, incluso en el estacionamiento y el Helipuerto.
    .buildings = Un edificio nunca se comunica con la loseta vecina: sus casillas y sus puertas solo dan a la suya.
    .reason = El reglamento se basa en los dibujos de las losetas. Con esta regla, todas funcionan igual.
rule-fight =
    .title = Luchar
    .roll = Para luchar contra un zombi, tira un dado: con { SAY("faces", $house_to_kill) } lo vences.
    .forced = Si entras en una casilla con un zombi, tienes que detenerte y luchar: no vale pasar de largo.
    .start = Si empiezas tu movimiento en una casilla con un zombi, tienes que luchar antes de poder caminar.
    .two = Si hay dos zombis en tu casilla, luchas primero contra uno y luego contra el otro, con una tirada para cada uno.
    .walk-on = Cuando tu casilla queda sin zombis, puedes seguir avanzando con las casillas que te quedaban, y volver a luchar.
    .range = Solo luchas contra zombis de tu propia casilla, así que no puedes dispararles de lejos ni desde la casilla de al lado.
rule-no-duels =
    .title = Sin luchas entre jugadores
    .never = Los jugadores nunca luchan ni se disparan entre sí, aunque compartan casilla: solo se lucha contra zombis.
rule-fight-later =
    .title = El zombi te espera
    .waits = Si te encuentras con un zombi en tu casilla fuera de tu turno, no pasa nada hasta que luches contra él en tu fase 3.
rule-bullets =
    .title = Las balas
    .add = Cada bala que gastas en una lucha suma 1 a tu tirada, y puedes gastar todas las que hagan falta para vencer.
    .after = Decides si gastas balas después de ver tu tirada.
    .optional = No necesitas balas para luchar, y puedes guardarte las tuyas y perder una vida en su lugar.
    .only-fights = Las balas solo cambian tus propias tiradas de lucha, y no se gastan en nada más.
    .reason = El reglamento solo menciona las balas para las luchas, y no les da ningún otro uso.
rule-weapons =
    .title = Las armas
    .add = Un arma que tengas en la mesa suma { $own ->
        [1] su valor
       *[0] 1 o 2
    } a tu tirada de lucha, según diga su carta.
    .bullets = En una misma tirada puedes sumar un arma y, además, balas.
    .lasts = Un arma sirve en todas las luchas, no consume balas y nunca se gasta.
    .reason = El reglamento dice cuánto suman las armas, pero no incluye cartas. Las nuestras duran mientras estén en la mesa.
rule-miss =
    .title = Fallar
    .life = Si tu total contra un zombi no llega a { $house_to_kill } y no lo compensas con balas, pierdes 1 vida.
    .again = Después de perder una vida en una lucha, vuelves a tirar o huyes, porque el zombi sigue ahí.
rule-flee =
    .title = Huir
    .back = Para huir de una lucha, retrocede a la casilla de la que venías.
    .unmoved = Si todavía no te habías movido en este turno, eliges hacia dónde huyes.
rule-flee-limits =
    .title = Cuándo puedes huir
    .after-miss = Solo puedes huir después de tirar, fallar y perder por ello una vida (o media, contra un perro).
    .free = No puedes huir a una casilla con un zombi, así que, si no hay otra, tienes que volver a tirar.
    .ends = Al huir das un solo paso, y ahí termina tu movimiento.
    .counter = Si huyes a una casilla con una ficha, la recoges.
    .reason = El reglamento deja huir tras un fallo, pero no dice hasta dónde. Si pudieras seguir corriendo, los zombis no frenarían a nadie.
rule-death =
    .title = Quedarse sin vidas
    .restart = Quedarte sin vidas no te elimina: regresas a la Plaza Central y vuelves a tener { SAY("lives", $house_start_lives) } y { SAY("bullets", $house_start_bullets) }.
    .cards = Al perder tu última vida, descartas tu mano entera y robas { $house_hand_size ->
        [one] otra carta
       *[other] otras { $house_hand_size } cartas
    }.
rule-death-turn =
    .title = Volver a empezar
    .items = Al perder tu última vida también descartas los objetos que tengas en la mesa, incluidas las armas.
    .ends = Perder la última vida termina tu movimiento, pero los zombis se mueven igual en ese turno.
    .zombie = Si hay un zombi en la casilla donde vuelves a empezar, lucharás contra él en tu próximo turno.
    .too-late = Una vez perdida la última vida, ninguna carta te salva.
    .reason = El reglamento no dice cómo acaba ese turno ni si los objetos cuentan entre tus cartas.
rule-counters =
    .title = Recoger fichas
    .take = Cuando estás en una casilla con una ficha y sin zombis, recoges la ficha, que es una vida o una bala.
    .guarded = Si hay zombis encima de una ficha, tienes que vencerlos antes de recogerla.
    .free = Recoger una ficha es automático y no gasta movimiento, así que puedes llevarte varias en un turno.
rule-counter-cap =
    .title = No te cabe más
    .lives = Puedes tener { SAY("lives", $house_most_lives) } como mucho.
    .bullets = Puedes llevar { SAY("bullets", $house_most_bullets) } como mucho.
    .left = Una ficha que te haría pasar de tu límite se queda boca arriba en su casilla, para quien llegue después.
    .half = Con { PLUS($house_most_lives, -0.5) } vidas no puedes recoger una ficha de vida.
rule-rest =
    .title = Descansar
    .life = Si pasas tu turno sin luchar, descansas y ganas 1 vida.
    .walk = Puedes caminar y aun así descansar: no hace falta que te quedes en tu casilla.
    .fought = Cualquier lucha en tu turno te deja sin la vida del descanso, aunque la ganes.
    .limit = Descansando llegas a { SAY("lives", $house_most_lives) } y no más, así que de { PLUS($house_most_lives, -0.5) } pasas a { $house_most_lives }.

rule-chase =
    .title = La persecución
    .three = En la fase 4 mueves solo { $house_chasers ->
        [one] al zombi que está
       *[other] a los { $house_chasers } zombis que están
    } más cerca del siguiente jugador, hacia su peón.
    .step = En la persecución, cada zombi avanza solo 1 casilla, sin tirar ningún dado.
    .two = En una casilla pueden quedar 2 zombis como mucho.
    .counters = Cuando un zombi se va de una casilla con una ficha, la ficha se queda donde está.
rule-chase-nearest =
    .title = Cuáles están más cerca
    .walking = Para saber qué zombis están más cerca, cuenta las casillas que tendría que caminar cada uno, no la línea recta.
    .different = { $house_chasers ->
        [one] Se mueve un solo zombi, el más cercano que pueda, y solo una vez.
       *[other] Se mueven { SAY("word", $house_chasers) } zombis distintos, empezando por el más cercano, y ninguno repite.
    }
    .skip = Si un zombi no puede acercarse, porque ya está con ese jugador o porque otros dos le cierran el paso, sáltatelo y mueve el siguiente.
    .ties = Si hay zombis a la misma distancia, o uno tiene dos pasos igual de buenos, elige quien tiene el turno.
    .reason = El reglamento no dice cómo se mide ni quién resuelve un empate. Un zombi que está tras una pared puede parecer cercano y tener mucho camino por delante.
rule-repopulate =
    .title = Zombis nuevos
    .empty = Después de la persecución, pon un zombi nuevo en la casilla central de cada loseta que no tenga zombis ni peones.
    .occupied = En una loseta no aparece ningún zombi nuevo mientras haya un peón o un zombi en cualquiera de sus casillas.
    .everywhere = Hasta la Plaza Central, el Helipuerto y las losetas con el centro dentro de un edificio reciben un zombi nuevo si están vacíos.

rule-zones =
    .title = Zonas y conexiones
    .connection = Cada expansión, menos el subsuelo, es una zona aparte, a la que solo se llega por su conexión: la Puerta Principal, la Entrada a las tiendas, el Puente o la Entrada a la Escuela.
    .streets = Las calles de zonas distintas solo se unen en una loseta de conexión, aunque sus lados cerrados sí pueden tocarse.
    .draw = Solo puedes robar losetas del montón de una expansión cuando su conexión ya está en el mapa.
rule-other-exits =
    .title = Más formas de escapar
    .helipads = La base militar, el centro comercial y el campus tienen su propio helipuerto, que funciona igual que el de la ciudad.
    .first = La partida termina para todos en cuanto alguien escapa, sea por donde sea.
    .ends = Una loseta de conexión se une a la ciudad por un extremo, y su expansión crece por el otro.
    .reason = El reglamento esconde una loseta de escape en cada montón, y no dice hacia dónde mira una conexión. No hay datos sobre estos helipuertos, así que en nuestras piezas llevan tantos zombis como el de la ciudad.
rule-expansion-cards =
    .title = Elegir mazo
    .first = { $house_hand_size ->
        [one] Tu primera carta sale
       *[other] Tus { $house_hand_size } primeras cartas salen
    } del mazo de la ciudad, aunque haya expansiones.
    .open = Después del reparto robas las cartas de una en una y de cualquier mazo, aunque su zona todavía no esté en el mapa.
    .anywhere = Las cartas de una expansión también sirven fuera de su zona.
    .reason = El reglamento te deja elegir mazo al robar, pero las primeras cartas se reparten. Las pocas de una expansión no alcanzarían si juega mucha gente.
rule-infected =
    .title = Infectados y perros
    .tough = Los infectados del laboratorio y los perros del bosque solo son más duros con la opción «Especiales», en la que hace falta un { PLUS($house_to_kill, 1) } para vencerlos.
    .fast = Con la opción «Especiales», los infectados y los perros avanzan 2 casillas en la persecución, o 1 si no hay espacio.
    .through = Un infectado o un perro que avanza 2 casillas puede atravesar una casilla llena.
    .usual = Sin la opción «Especiales», los infectados y los perros son como cualquier zombi: los vences con un { $house_to_kill } y avanzan 1 casilla.
    .reason = El reglamento no oficial los trata como a cualquier zombi. En el juego oficial son más duros y más rápidos, así que aquí es una opción. Cómo pasan por una casilla llena lo decidimos nosotros.
rule-mixed-foes =
    .title = Dos tipos en una casilla
    .fight = Si en una casilla hay zombis de dos tipos, luchas primero contra el que llegó antes o, si llegaron juntos, contra el zombi normal.
    .cards = En una casilla con dos tipos de zombi, una carta que mueve o quita uno afecta a aquel contra el que lucharías primero.
    .reason = El reglamento no da un orden, y el mordisco de un perro cuesta menos que el de un zombi.
rule-left-out =
    .title = Lo que queda fuera
    .unused = Aquí no se usan los conductos de aire, el piso de arriba del centro comercial, las páginas del libro, las tripas, el metro ni las alcantarillas de las expansiones oficiales: sus losetas son calles y edificios normales.
    .reason = El reglamento no oficial no tiene reglas para nada de eso.
