name-z3 = Mall
    .the = the mall
    .of = the mall's
phase-z3 = Mall (z3)
    .about = Corridors and shops under one roof, where some cards do not work, and another helipad.
add-z3 = The mall joins the game, with a pile of { $tiles } tiles and a deck of { $cards } cards.
    .why = Nobody can draw from its pile until its Front Door comes out of the town's pile. It has its own helipad, and cards marked “City” do not work inside.

## Rules

rule-mall-tiles =
    .title = The mall
    .tiles = The mall has { $z3tiles } tiles: its Front Door, { $own ->
        [1] shops, corridors
       *[0] 10 shops, an escalator, 3 crossings
    } and a helipad.
    .whole = All of the mall's tiles count as the mall, its Front Door and its helipad too.
    .deck = The mall's deck has { $z3cards } cards, { $own ->
        [1] as your own file of pieces lists them.
       *[0] which we designed.
    }
    .reason = { $own ->
        [1] The rulebook does not list the tiles. Their shapes and numbers come from your own file of pieces.
       *[0] The rulebook does not list the tiles. A fan recorded their exits and numbers. We drew the shops' floor plans, and made up the Bookshop for a tile that the record leaves out.
    } The rulebook lists no cards either, and does not say where the mall begins.
rule-mall =
    .title = Cards in the mall
    .city = A card marked “City” cannot be played on a pawn or a square in the mall.
    .where = For a “City” card, what counts is where it acts, not where you stand, and it cannot move anything into the mall.
    .corridor = For rules and cards not marked “City”, a corridor of the mall counts as a street and a shop counts as a building.
    .reason = The rulebook says that “City” cards cannot be used in the mall, and not whether that means their player or their target.

## Cards in the mall

refuse-city-card = { QUOTED($card) } is a “City” card, and those do not work in the mall.
refuse-pawn-where-mall = { $where ->
    [street] For { QUOTED($card) }, { $target } has to be in a corridor. In the mall, corridors are the streets.
   *[building] For { QUOTED($card) }, { $target } has to be in a shop. In the mall, shops are the buildings.
}
refuse-square-where-mall = { $where ->
    [street] In the mall, { QUOTED($card) } works only in a corridor, which counts as a street.
   *[building] In the mall, { QUOTED($card) } works only in a shop, which counts as a building.
}
in-the-mall =
    .city = “City” card: it does not work in the mall.
    .street = A corridor of the mall counts as a street.
    .building = A shop in the mall counts as a building.

## Tiles

name-front-door = Front Door
    .the = the Front Door
name-mall-helipad = Rooftop Helipad
    .the = the Rooftop Helipad
name-pet-shop = Pet Shop
    .the = the Pet Shop
name-lingerie-shop = Lingerie Shop
    .the = the Lingerie Shop
name-outfitter = Outfitter
    .the = the Outfitter
name-music-shop = Music Shop
    .the = the Music Shop
name-appliance-shop = Appliance Shop
    .the = the Appliance Shop
name-department-store = Department Store
    .the = the Department Store
name-food-court = Food Court
    .the = the Food Court
name-second-hand-shop = Second-hand Shop
    .the = the Second-hand Shop
name-costume-shop = Costume Shop
    .the = the Costume Shop
name-bookshop = Bookshop
    .the = the Bookshop
name-escalator = Escalator
    .the = the Escalator
name-mall-crossroads = Corridor crossing
    .the = a corridor crossing

## Cards

name-coat-stand = Coat stand
name-frying-pan = Frying pan
name-milkshake = Milkshake
name-free-sample = Free sample
name-wet-floor = Wet floor
name-big-sale = Big sale
