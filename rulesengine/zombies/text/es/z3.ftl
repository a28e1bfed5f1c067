name-z3 = Centro comercial
    .the = el centro comercial
    .of = del centro comercial
phase-z3 = Centro comercial (z3)
    .about = Pasillos y tiendas bajo techo, donde algunas cartas no sirven, y otro helipuerto.
add-z3 = Entra en juego el centro comercial, con un montón de { $tiles } losetas y un mazo de { $cards } cartas.
    .why = No se puede robar de su montón hasta que la Entrada a las tiendas salga del montón de la ciudad. Tiene su propio helipuerto, y dentro no sirven las cartas marcadas con «Ciudad».

## Rules

rule-mall-tiles =
    .title = El centro comercial
    .tiles = El centro comercial tiene { $z3tiles } losetas: la entrada, { $own ->
        [1] tiendas, pasillos
       *[0] 10 tiendas, una escalera mecánica, 3 cruces
    } y un helipuerto.
    .whole = Todas las losetas del centro comercial cuentan como parte de él, incluso su entrada y su helipuerto.
    .deck = El mazo del centro comercial tiene { $z3cards } cartas, { $own ->
        [1] según tu propio archivo de piezas.
       *[0] que diseñamos nosotros.
    }
    .reason = { $own ->
        [1] El reglamento no describe las losetas. Sus formas y sus números salen de tu propio archivo de piezas.
       *[0] El reglamento no describe las losetas. Un aficionado anotó sus salidas y sus números. Nosotros dibujamos los planos de las tiendas e inventamos la Librería, porque en esas notas falta una loseta.
    } El reglamento tampoco incluye cartas, ni dice dónde empieza el centro comercial.
rule-mall =
    .title = Las cartas en el centro comercial
    .city = Una carta marcada con «Ciudad» no se puede jugar sobre una casilla del centro comercial ni sobre un peón que esté en él.
    .where = En una carta de «Ciudad» importa dónde actúa, no dónde estás tú, y no sirve para meter a nadie en el centro comercial.
    .corridor = Para las cartas sin la marca «Ciudad» y para las reglas, un pasillo del centro comercial cuenta como calle y una tienda, como edificio.
    .reason = El reglamento dice que las cartas de «Ciudad» no sirven en el centro comercial, pero no si importa quién las juega o su objetivo.

## Cards in the mall

refuse-city-card = { QUOTED($card) } lleva la marca «Ciudad», así que no funciona en el centro comercial.
refuse-pawn-where-mall = { $where ->
    [street] Para jugar { QUOTED($card) }, { $target } tiene que estar en un pasillo. En el centro comercial, los pasillos hacen de calles.
   *[building] Para jugar { QUOTED($card) }, { $target } tiene que estar en una tienda. En el centro comercial, las tiendas hacen de edificios.
}
refuse-square-where-mall = { $where ->
    [street] En el centro comercial, { QUOTED($card) } solo funciona en un pasillo, que cuenta como calle.
   *[building] En el centro comercial, { QUOTED($card) } solo funciona en una tienda, que cuenta como edificio.
}
in-the-mall =
    .city = Carta de «Ciudad»: no funciona en el centro comercial.
    .street = Un pasillo del centro comercial cuenta como calle.
    .building = Una tienda del centro comercial cuenta como edificio.

## Tiles

name-front-door = Entrada a las tiendas
    .the = la Entrada a las tiendas
name-mall-helipad = Helipuerto de la azotea
    .the = el Helipuerto de la azotea
name-pet-shop = Mascotas
    .the = la Tienda de mascotas
name-lingerie-shop = Lencería
    .the = la Lencería
name-outfitter = Montañismo
    .the = la Tienda de montañismo
name-music-shop = Tienda de música
    .the = la Tienda de música
name-appliance-shop = Electrodomésticos
    .the = la Tienda de electrodomésticos
name-department-store = Gran almacén
    .the = el Gran almacén
name-food-court = Zona de comidas
    .the = la Zona de comidas
name-second-hand-shop = Segunda mano
    .the = la Tienda de segunda mano
name-costume-shop = Disfraces
    .the = la Tienda de disfraces
name-bookshop = Librería
    .the = la Librería
name-escalator = Escalera mecánica
    .the = la Escalera mecánica
name-mall-crossroads = Cruce de pasillos
    .the = un cruce de pasillos

## Cards

name-coat-stand = Perchero
name-frying-pan = Sartén
name-milkshake = Batido
name-free-sample = Muestra gratis
name-wet-floor = Suelo mojado
name-big-sale = Grandes ofertas
