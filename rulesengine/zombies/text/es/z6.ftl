name-z6 = Subsuelo
    .the = el subsuelo
    .of = del subsuelo
phase-z6 = Subsuelo (z6)
    .about = Estaciones de metro, bancos y tiendas que hacen más grande la ciudad.
add-z6 = Entra en juego el subsuelo: sus { $tiles } losetas van al montón de la ciudad, y sus { $cards } cartas forman un mazo.
    .why = No es una zona aparte ni necesita loseta de conexión. Sus estaciones son edificios normales de la ciudad.

## Rules

rule-underground =
    .title = El subsuelo
    .mixed = Las { $z6tiles } losetas del subsuelo son losetas de ciudad como las demás, y se mezclan en su montón antes de añadir las conexiones y el Helipuerto.

## Tiles

name-subway-station = Estación de metro
    .the = una Estación de metro
name-record-shop = Tienda de discos
    .the = una Tienda de discos
name-bank = Banco
    .the = un Banco
name-liquor-store = Licorería
    .the = una Licorería
name-drain-junction = Bifurcación con desagüe
    .the = una bifurcación con desagüe

## Cards

name-umbrella = Paraguas olvidado
name-electric-guitar = Guitarra eléctrica
name-strongbox = Caja fuerte
name-sewer-rat = Rata de alcantarilla
name-pickpocket = Carterista
name-sinkhole = Socavón
