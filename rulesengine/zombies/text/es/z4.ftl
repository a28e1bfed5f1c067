name-z4 = Bosque
    .the = el bosque
    .of = del bosque
phase-z4 = Bosque (z4)
    .about = Terreno abierto y sin calles, perros zombis y una Cabaña con una trampilla para escapar.
add-z4 = Entra en juego el bosque, con un montón de { $tiles } losetas y un mazo de { $cards } cartas.
    .why = No se puede robar de su montón hasta que el Puente salga del montón de la ciudad. Allí rondan perros zombis, y también se puede escapar por la trampilla de la Cabaña.

## Rules

rule-cabin = Por la Cabaña se puede escapar, igual que por el Helipuerto. Llega a la casilla central de su loseta, deja esa casilla sin zombis y saca un 6 para abrir la trampilla. Ganan todos los que estén en la loseta. Las losetas del bosque llevan perros zombis en vez de zombis normales.
    .title = La Cabaña
rule-dogs = En el bosque viven perros zombis. Si fallas contra un perro, solo pierdes media vida, así que puedes tener, por ejemplo, 2,5 vidas o 0,5. Si bajas a 0 o menos, te quedas sin vidas.
    .title = Los perros y las medias vidas
    .reason = El reglamento no oficial cuenta medias vidas, pero no dice de dónde salen. En el juego oficial se deben a los perros.
rule-woods = El bosque tiene { $z4tiles } losetas y ninguna calle. Se llega por el Puente. Cada loseta nueva tiene que unirse a un lado abierto del bosque o al final del Puente. Para pasar de una loseta a otra sirve cualquier casilla de terreno abierto, no solo la del medio. Un lado abierto puede tocar una pared o un lado cerrado de otra zona, pero por ahí no se pasa. Las puertas dan a su propia loseta, así que nunca quedan tapadas. En las losetas vacías aparece un perro. Para las cartas, el terreno abierto cuenta como calle.
    .title = Bosque abierto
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
