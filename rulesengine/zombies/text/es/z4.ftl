name-z4 = Bosque
    .the = el bosque
    .of = del bosque
phase-z4 = Bosque (z4)
    .about = Terreno abierto y sin calles, perros zombis y una Cabaña con una trampilla para escapar.
add-z4 = Entra en juego el bosque, con un montón de { $tiles } losetas y un mazo de { $cards } cartas.
    .why = No se puede robar de su montón hasta que el Puente salga del montón de la ciudad. Allí rondan perros zombis, y también se puede escapar por la trampilla de la Cabaña.

## Rules

rule-cabin =
    .title = La Cabaña
    .way-out = Por la Cabaña se escapa igual que por el Helipuerto: llega a su casilla central, déjala sin zombis y saca { SAY("roll", $house_to_take_off) } para abrir la trampilla.
    .winners = Cuando se abre la trampilla, ganan todos los que estén en la loseta de la Cabaña.
    .dogs = Las losetas del bosque llevan perros zombis en vez de zombis normales.
rule-dogs =
    .title = Los perros y las medias vidas
    .half = Fallar contra un perro zombi del bosque solo cuesta media vida, así que puedes tener 2,5 vidas, o 0,5.
    .zero = Con media vida sigues en pie, y solo te quedas sin vidas al bajar a 0 o menos.
    .reason = El reglamento no oficial cuenta medias vidas, pero no dice de dónde salen. En el juego oficial se deben a los perros. Entendemos que, mientras quede media vida, sigues en pie.
rule-woods =
    .title = Bosque abierto
    .join = El bosque no tiene calles, así que cada loseta nueva tiene que unirse a un lado abierto del bosque o al final del Puente.
    .tiles = El bosque tiene { $z4tiles } losetas, y se llega a él por el Puente.
    .cross = En el bosque se pasa de una loseta a otra por cualquier casilla de terreno abierto, no solo por la del medio.
    .walls = Un lado abierto del bosque puede tocar una pared o un lado cerrado de otra zona, pero por ahí no se pasa.
    .doors = En el bosque, cada puerta da a su propia loseta, así que ninguna loseta nueva puede taparla.
    .empty = En una loseta vacía del bosque aparece un perro en vez de un zombi normal.
    .cards = Para las cartas, el terreno abierto del bosque cuenta como calle.
    .reason = Al explicar las losetas, el reglamento solo habla de calles. Un aficionado anotó los números de las losetas del bosque, y sus planos los dibujamos nosotros.

## Dogs

name-dog = perro zombi
    .a = un perro zombi
    .many = perros zombis
thing-dog = { $count ->
    [one] un perro zombi
   *[other] { $count } perros zombis
}

## Tiles

name-bridge = Puente
    .the = el Puente
name-cabin = Cabaña
    .the = la Cabaña
name-altar = Altar
    .the = el Altar
name-boathouse = Embarcadero
    .the = el Embarcadero
name-burnt-cabin = Choza quemada
    .the = la Choza quemada
name-campground = Campamento
    .the = el Campamento
name-abandoned-cars = Chatarrería
    .the = la Chatarrería
name-shed = Cobertizo
    .the = el Cobertizo
name-ranger-post = Puesto forestal
    .the = el Puesto forestal
name-pet-cemetery = Cementerio de mascotas
    .the = el Cementerio de mascotas
name-outhouse = Letrina
    .the = la Letrina
name-cave = Cueva
    .the = una Cueva
name-woods = Arboleda
    .the = una arboleda

## Cards

name-canoe-paddle = Remo de canoa
name-hiking-boots = Botas de montaña
name-wild-berries = Moras silvestres
name-brambles = Zarzas
name-rubber-bone = Hueso de goma
name-howl = Aullido
