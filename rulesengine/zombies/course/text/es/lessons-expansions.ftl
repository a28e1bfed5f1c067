lesson-zones = Zonas, montones y mazos
    .beat-1 = Casi todas las expansiones añaden una zona: otra parte del mapa, con su propio montón. Esta loseta es su conexión, y sale del montón de la ciudad.
    .beat-2 = Desde ahora, eliges de qué montón robas cada loseta.
    .beat-3 = Cada zona tiene su loseta de escape, entre las 3 últimas de su montón.
    .beat-4 = Esta tiene que salir de la Puerta Principal.
    .beat-5 = Cada expansión tiene también su mazo. Eliges de qué mazo robas cada carta, incluso antes de que se abra su zona.
    .task = En el montón de la base militar solo queda su helipuerto. Con tu primera loseta, pon una vía de escape cerca de tu peón.
    .hint = Roba del montón de la base militar y coloca la loseta al otro lado de la Puerta Principal.
    .done = Ahí puedes ganar sin esperar al Helipuerto de la ciudad.
    .failed = No hay ninguna vía de escape cerca de tu peón. Roba del montón de la base militar y coloca esa loseta tras la Puerta Principal.

lesson-lab = La base militar: el laboratorio
    .beat-1 = La base militar tiene sus propias calles y edificios. Este es especial.
    .beat-2 = Los infectados son otro tipo de zombi, y esta es la única loseta que los lleva.
    .beat-3 = En su casilla hay dos tipos de zombi. Luchas primero contra el que llegó antes.
    .beat-4 = Un 4 también vence a los infectados.
    .task = Juegas con la opción «Especiales» y vas a sacar un 4. Gana una lucha.
    .hint = Contra el infectado necesitas un 5, y no tienes balas. Ve hacia el zombi normal, a la izquierda.
    .done = Para un zombi normal sigue bastando un 4.
    .failed = No venciste a nadie. Con esta opción, un 4 solo basta contra el zombi normal.

lesson-jeep = La base militar: el jeep
    .beat-1 = Ana está dentro del Parque de vehículos, donde se guardan los jeeps.
    .beat-2 = Puedes llevarte uno al salir. Suma 5 casillas a tu movimiento.
    .beat-3 = Tiene 12 en total, contando las que avanzó antes. Puede conservar el jeep de un turno a otro.
    .beat-4 = Al entrar en cualquier edificio pierdes el jeep y sus 5 casillas.
    .task = La casilla del otro lado de la Plaza Central está a 8 pasos de ti. Llega en este movimiento.
    .hint = Ve primero en sentido contrario. Entra en el Parque de vehículos, sal y llévate un jeep.
    .done = Gastaste 3 casillas en buscar el jeep, y te dio 5.
    .failed = No llegaste. Hacen falta las 12 casillas: 2 para entrar en el Parque de vehículos, 1 para salir con el jeep y 9 más.

lesson-mall = El centro comercial
    .beat-1 = El centro comercial empieza en esta entrada. Dentro, los pasillos hacen de calles y las tiendas, de edificios.
    .beat-3 = Esta carta necesita una calle, pero no lleva la marca «Ciudad». Por eso funciona en un pasillo.
    .beat-4 = El juego oficial tiene un piso de arriba. Estas reglas no, así que la Escalera mecánica es una loseta normal.
    .task = Una lucha te costaría tu última vida. Usa una carta para despejar la casilla del helicóptero y ve hasta allí.
    .hint = «Piano que cae» es una carta de «Ciudad». Juega «Silbato» y aparta al zombi de tu camino.
    .done = Este helipuerto es parte del centro comercial, así que necesitabas una carta sin la marca «Ciudad».
    .failed = No llegaste al helicóptero con su casilla despejada. Primero aparta al zombi de tu camino con «Silbato» y luego ve hasta allí.

lesson-woods = El bosque
    .beat-1 = Al otro lado del Puente está el bosque, que no tiene calles. Los lados abiertos se unen, y se cruza por cualquier casilla abierta.
    .beat-2 = Por aquí se escapa del bosque. Saca un 6 en su casilla central para abrir una trampilla, y ganan todos los que estén en la loseta.
    .beat-3 = El bosque lleva perros en vez de zombis. Los que no caben dentro se ponen fuera.
    .beat-4 = Fallar contra un perro cuesta solo media vida.
    .task = Tienes 1 vida y hay un perro sobre la trampilla. Escapa en este turno.
    .hint = Tras un fallo te queda media vida, así que puedes volver a tirar.
    .done = ¡Media vida fue suficiente!
    .failed = No escapaste. Lucha contra el perro, vuelve a tirar después del fallo e intenta abrir la trampilla.

lesson-campus = El campus
    .beat-1 = Es la conexión con el campus. En cuanto está en el mapa, puedes robar de ese montón.
    .beat-2 = El campus no tiene reglas propias. Todo funciona como en la ciudad.
    .beat-3 = Sus edificios están llenos de provisiones, y también tiene un helipuerto.
    .task = Hay dos helicópteros. Escapa en este turno.
    .hint = Cuenta los pasos hasta el centro de cada helipuerto.
    .done = Se gana por cualquiera de los dos, así que conviene el más cercano.
    .failed = No despegaste. El helicóptero de la ciudad estaba a 8 pasos de ti, pero el del campus, solo a 7.

lesson-underground = El subsuelo
    .beat-1 = Esta expansión no es una zona ni tiene conexión. Sus losetas se mezclan en el montón de la ciudad.
    .beat-2 = Se unen a las calles de la ciudad como cualquier otra loseta.
    .beat-3 = En estas reglas no se viaja en metro ni por las alcantarillas. Por eso una estación es un edificio normal.
    .task = Tienes un objeto del mazo del subsuelo. Ponlo en la mesa en este turno.
    .hint = Léelo en «Cartas». Tienes que estar dentro de una Estación de metro.
    .done = Una estación es un edificio como los demás, con su propio objeto.
    .failed = El objeto no está en tu mesa. Entra en la Estación de metro, a la derecha, y juégalo antes de parar.
