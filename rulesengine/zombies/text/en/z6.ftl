name-z6 = Underground
    .the = the underground
    .of = the underground's
phase-z6 = Underground (z6)
    .about = Subway stations, banks and shops that make the town itself bigger.
add-z6 = The underground joins the game: its { $tiles } tiles go into the town's pile, and its { $cards } cards make a deck.
    .why = It is not a separate zone, and needs no connection tile. Its stations are ordinary buildings of the town.

## Rules

rule-underground =
    .title = The underground
    .mixed = The underground's { $z6tiles } tiles are town tiles like any other, shuffled into the town's pile before the connections and the Helipad go in.

## Tiles

name-subway-station = Subway Station
    .the = a Subway Station
name-record-shop = Record Shop
    .the = a Record Shop
name-bank = Bank
    .the = a Bank
name-liquor-store = Liquor Store
    .the = a Liquor Store
name-drain-junction = T-junction with a drain
    .the = a T-junction with a drain

## Cards

name-umbrella = Lost umbrella
name-electric-guitar = Electric guitar
name-strongbox = Strongbox
name-sewer-rat = Sewer rat
name-pickpocket = Pickpocket
name-sinkhole = Sinkhole
