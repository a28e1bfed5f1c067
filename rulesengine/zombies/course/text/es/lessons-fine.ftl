lesson-open-ground = Terreno abierto
    .beat-1 = El estacionamiento y el Helipuerto son terreno abierto. Puedes pisar sus 9 casillas.
    .beat-2 = Ana ya avanzó 5 casillas, y esa no está tan cerca como parece.
    .beat-3 = Solo se cambia de loseta por el medio de un lado, como en las calles.
    .task = Llega al centro del Helipuerto sin luchar.
    .hint = Siempre se toma el camino más corto, así que ve en dos tramos. Primero, a una esquina del fondo del estacionamiento.
    .done = En terreno abierto hay sitio para rodear a un zombi.
    .failed = No llegaste sin luchar. Rodeando al zombi son 6 pasos, en dos tramos.

lesson-last-life = Tu última vida
    .beat-1 = Ahora ya es tarde para jugar una carta que dé vidas.
    .beat-2 = Descarta su mano. También pierde los objetos de la mesa, y termina su movimiento.
    .beat-3 = Roba 3 cartas nuevas enseguida. Aun así, los zombis se mueven en este turno.
    .task = Tienes 1 vida y dos objetos en la mesa. Vence a este zombi sin tener que volver a empezar.
    .hint = Usa «Vendas» desde «Cartas» antes de pagar un fallo. Luego vuelve a tirar.
    .done = Conseguiste las vidas a tiempo y pudiste tirar otra vez.
    .failed = El zombi sigue ahí. Usa «Vendas» antes de perder tu última vida y luego vuelve a tirar.

lesson-full-pockets = Bolsillos llenos
    .beat-1 = Ana tiene 10 balas, que es el máximo. El máximo de vidas es 5.
    .beat-2 = La ficha que no puedes llevar se queda donde está, boca arriba.
    .beat-3 = Ahora todos saben qué es. La recogerá quien pase por aquí y pueda llevarla.
    .task = Las dos fichas están boca arriba y solo puedes llegar a una. Recoge una.
    .hint = Ya tienes 10 balas, pero solo 2 vidas.
    .done = Podías llevar una vida más. La bala se queda para otra persona.
    .failed = No recogiste nada. Con 10 balas, la vida era la única ficha que podías llevarte.

lesson-weapons = Las armas
    .beat-1 = Ana tiene dos armas en la mesa. «Cactus» suma 1 y «Martillo grande» suma 2.
    .beat-2 = Solo cuenta tu mejor arma.
    .beat-3 = Las balas y las cartas sí se suman al arma. Ana conserva las dos armas para la próxima lucha.
    .task = Vas a sacar un 3 y no tienes balas. Vence al zombi.
    .hint = Un arma en la mano no sirve de nada. Entra primero en la Floristería y pon «Cactus» en la mesa.
    .done = Con un pequeño desvío, tu 3 se convirtió en un 4.
    .failed = El zombi sigue ahí. Pon «Cactus» en la mesa dentro de la Floristería y luego ve a luchar.

lesson-discards = Descartar y robar
    .beat-1 = Puedes descartar en cualquier momento. Si lo haces justo antes de robar, recibes más cartas nuevas.
    .beat-2 = Era la última carta del mazo, y todavía le falta una.
    .beat-3 = De ahí roba lo que le falta. Así las cartas nunca se acaban.
    .task = Tus dos objetos son de edificios que no están en el mapa. Descártalos antes de tocar «Empezar» para conseguir 3 cartas nuevas.
    .hint = Antes de tocar «Empezar», abre «Cartas» y descarta las dos.
    .done = Con la mano vacía robas 3. Solo se roba una vez por turno, así que descarta antes.
    .failed = Robaste menos de 3 porque aún tenías alguna carta. Descarta las dos antes de robar.

lesson-crowds = Multitudes y empates
    .beat-1 = Después juega Luis, y ya hay dos zombis en su casilla. No pueden acercarse más.
    .beat-2 = Este está bloqueado, porque en una casilla solo caben 2. El zombi que no puede acercarse no cuenta.
    .beat-3 = Así que se mueven los 3 siguientes. La distancia se cuenta en pasos, no en línea recta.
    .task = Este zombi tiene dos caminos igual de cortos hacia Luis, y tú eliges. Que no entre en tu casilla.
    .hint = Cambia su flecha para que avance a la derecha y no hacia abajo.
    .done = Tú resuelves los empates entre caminos, igual que entre zombis.
    .failed = Entró en tu casilla. Con un paso a la derecha se habría acercado lo mismo a Luis.

lesson-gaps = Los huecos
    .beat-1 = Este lugar vacío tiene losetas por los 4 lados y una calle que llega hasta él. A eso lo llamamos hueco.
    .beat-2 = Primero se llenan los huecos, aunque la loseta también encaje en otra parte.
    .beat-3 = Una loseta que no encaje en el hueco puede ir en otro lugar, como siempre.
    .task = Coloca las dos últimas losetas: la Juguetería y el Helipuerto. Que el centro del Helipuerto no quede a más de 7 pasos de tu peón.
    .hint = La Juguetería tiene que llenar el hueco. Después, coloca el Helipuerto junto al estacionamiento.
    .done = La primera loseta solo podía ir en un lugar, pero la segunda dependía de ti.
    .failed = El centro del Helipuerto queda a más de 7 pasos de tu peón. Había sitio junto al estacionamiento.

lesson-stuck-tiles = Una loseta sin sitio
    .beat-1 = Solo queda este lugar, y el Hospital tiene una sola salida. Cerraría el mapa.
    .beat-2 = Eso se hace con la loseta que no encaja, o que solo encaja cerrando el mapa. Robas otra en su lugar.
    .beat-3 = Con esta, el mapa puede seguir creciendo.
    .task = Las calles solo llevan a 2 lugares libres. Coloca la bifurcación para que lleven a 3.
    .hint = En la esquina gastaría dos de sus salidas. Colócala en el extremo derecho.
    .done = Con más lugares libres, menos losetas se quedan sin sitio.
    .failed = Las calles no llevan a 3 lugares libres. En la esquina, la loseta gasta dos de sus salidas; en el extremo derecho, solo una.

lesson-closed-map = El Helipuerto no cabe
    .beat-1 = No hay ningún lugar libre, pero el Helipuerto nunca va debajo del montón. Sustituye a una loseta.
    .beat-2 = Además, tiene que encajar con sus vecinas, para que nadie se quede sin camino.
    .beat-3 = Los zombis y las fichas de la loseta anterior se van con ella.
    .beat-4 = El peón que estaba en esa loseta pasa a una vecina, así que nadie llega gratis.
    .task = El mapa está cerrado. Sustituye una loseta de modo que el centro del Helipuerto no quede a más de 3 pasos de tu peón.
    .hint = Tienes la Comisaría justo debajo.
    .done = El helicóptero queda a 2 pasos de tu peón.
    .failed = Su centro queda a más de 3 pasos de ti. La loseta más cercana que podías sustituir era la Comisaría.

lesson-quick-game = Partidas cortas y victorias compartidas
    .beat-1 = Añadimos esta opción para aprender. El Helipuerto sigue entre las 3 últimas, así que sale mucho antes.
    .beat-2 = Las demás reglas no cambian. La partida termina cuando alguien despega, y ganan todos los que están en esa loseta.
    .beat-3 = Los bots son jugadores que maneja el programa.
    .task = Luis está en el helicóptero, juega después y va a tener suerte. Asegúrate de ganar tú también.
    .hint = No necesitas el centro. Sirve cualquier casilla del Helipuerto.
    .done = Luis sacó el 6, y tú ganas con él.
    .failed = No estabas en el Helipuerto cuando Luis despegó. Al empezar, su casilla más cercana estaba justo a 7 pasos de ti.
