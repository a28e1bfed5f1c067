name-z2 = Base militar
    .the = la base militar
    .of = de la base militar
phase-z2 = Base militar (z2)
    .about = Provisiones del ejército, un laboratorio secreto con sus infectados, un jeep y otro helipuerto.
add-z2 = Entra en juego la base militar, con un montón de { $tiles } losetas y un mazo de { $cards } cartas.
    .why = No se puede robar de su montón hasta que la Puerta Principal salga del montón de la ciudad. Dentro hay un laboratorio, un jeep y otro helipuerto.

## Rules

rule-army-base =
    .title = La base militar
    .tiles = La base militar tiene { $z2tiles } losetas: la Puerta Principal, { $own ->
        [1] edificios con nombre, calles
       *[0] 5 edificios con nombre, 8 calles
    } y un helipuerto.
    .deck = El mazo de la base militar tiene { $z2cards } cartas, { $own ->
        [1] según tu propio archivo de piezas.
       *[0] que diseñamos nosotros.
    }
    .reason = { $own ->
        [1] El reglamento no describe las losetas. Sus formas y sus números salen de tu propio archivo de piezas.
       *[0] El reglamento no describe las losetas. Sus formas y sus números son los que anotó un aficionado.
    } El reglamento tampoco incluye cartas.
rule-lab =
    .title = El Laboratorio secreto
    .infected = El Laboratorio secreto no lleva zombis normales, sino infectados, que son otro tipo de zombi.
rule-jeep =
    .title = El jeep
    .take = Si cruzas las puertas del Parque de vehículos, puedes llevarte un jeep.
    .five = Un jeep suma 5 casillas a tu movimiento en cada turno, y lo dejas al meterte en un edificio.
    .fights = Con el jeep no se atropella a los zombis: te detienes y luchas como siempre.
rule-jeep-limits =
    .title = Conseguir y perder el jeep
    .offered = El jeep se te ofrece al salir del Parque de vehículos, no al entrar.
    .twelve = Desde que te llevas un jeep, tu movimiento es de { PLUS($house_steps, 5) } casillas en vez de { $house_steps }, contando las que ya avanzaste.
    .stack = Con un jeep, las cartas siguen sumando a tu movimiento.
    .second = Un segundo jeep no suma nada a tu movimiento.
    .door = El jeep te lleva hasta cruzar la puerta de un edificio: ahí lo pierdes, y tu movimiento vuelve a ser de { $house_steps }.
    .death = Si te quedas sin vidas, pierdes el jeep.
    .reason = El Parque de vehículos también es un edificio, así que un jeep conseguido al entrar se perdería en el acto.

## The infected and the jeep

name-infected = infectado
    .a = un infectado
    .many = infectados
thing-infected = { $count ->
    [one] un infectado
   *[other] { $count } infectados
}
name-jeep = Jeep
ask-jeep = { $who }, estás saliendo del Parque de vehículos. ¿Te llevas un jeep?
jeep = ¡{ $who } se sube a un jeep!
    .why = Quien sale del Parque de vehículos puede llevarse uno. Suma 5 casillas, así que { $who } puede avanzar { $allowance } en total, hasta que entre en un edificio.
jeep-declined = { $who } deja el jeep y sigue a pie.
    .why = No es obligatorio llevárselo. Puedes elegir cada vez que sales del Parque de vehículos.
jeep-parked = { $who } deja el jeep en la puerta.
    .why = Quien entra en un edificio se queda sin jeep. { $used ->
        [0] Su movimiento vuelve a ser de { SAY("squares", $allowance) }.
       *[other] Su movimiento vuelve a ser de { SAY("squares", $allowance) }, y ya lleva { $used }.
    }
jeep-lost = { $who } se queda sin jeep.
    .why = Quien se queda sin vidas pierde el jeep, igual que las cartas.
refuse-jeep-indoors = El jeep se queda en la puerta, y con él sus { $bonus } casillas extra. Sin ellas, { $who } no puede llegar tan adentro.
because-wants-jeep = { $who } va a buscar un jeep al Parque de vehículos.
    .advice = En el Parque de vehículos te espera un jeep.
because-jeep = { $who } prefiere ir en jeep a caminar.
    .advice = En jeep se llega antes que a pie.

## Tiles

name-front-gate = Puerta Principal
    .the = la Puerta Principal
name-base-helipad = Helipuerto militar
    .the = el Helipuerto militar
name-secret-lab = Laboratorio secreto
    .the = el Laboratorio secreto
name-motor-pool = Parque de vehículos
    .the = el Parque de vehículos
name-armory = Armería
    .the = la Armería
name-mess-hall = Comedor
    .the = el Comedor
name-barracks = Cuartel
    .the = el Cuartel
name-base-straight = Recta de la base
    .the = una recta de la base
name-base-bend = Curva de la base
    .the = una curva de la base
name-base-junction = Bifurcación de la base
    .the = una bifurcación de la base
name-base-crossroads = Cruce de la base
    .the = un cruce de la base

## Cards

name-folding-shovel = Pala plegable
name-field-rations = Raciones de campaña
name-ammo-box = Caja de munición
name-quick-march = Paso ligero
name-paperwork = Papeleo
name-cracked-flask = Frasco roto
