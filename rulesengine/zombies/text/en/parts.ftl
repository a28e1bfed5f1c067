## The comments in an owner's components file. A bar starts a new line.

parts = z1 is the base game, and z2 to z6 are the expansions. The tiles are as fans recorded them, with our own guess where a layout is missing. The cards are ours. | A layout is a tile's 3 by 3 squares, read top/middle/bottom: | r = street or open ground | B = a square of a named building | D = a B with a door onto the street beside it | . = a square where nobody can stand | A side is an exit if its middle square is an r. A connection tile joins the town at the bottom. | Set copies to 0 to leave a tile or a card out. A street gets a zombie for each exit, and open ground gets 4, so only named tiles have zombies, lives and bullets. | To add a tile, give it a line of its own with a name. For a street or open ground, add kind = "road" or kind = "open", and leave out the last three numbers: | library = {"{"} name="Library", layout="BDB/rrr/...", copies=1, zombies=3, lives=1, bullets=1 {"}"} | To rename a card, to add one with an effect, or to add one that the players settle: | cactus = {"{"} copies=2, name={"{"} en="Rake", es="Rastrillo" {"}"} {"}"} | pan = {"{"} copies=1, name="Pan", effect="weapon", amount=1, building="florist" {"}"} | fog = {"{"} copies=2, name="Fog", text="Nobody may run this round." {"}"} | Effects for you: weapon, speed (both need a building), lives, bullets, roll, reroll, stride. With aim = "rival": bullets, roll, reroll, stride, push, lose-item, lose-card. On a square: add, lure, remove. A card may also have where = "street" or where = "building".
parts-cards = How many copies there are of each card.

## What may be wrong with it

parts-layout = { $value } is not a layout. Write three rows of three letters, with / between them, as in "BDB/rrr/.r.". The letters are r, B, D and a full stop.
    .door = In { $value }, a door (D) opens onto nothing. It needs a street square (r) beside it, on the same tile.
    .exit = { $value } has no exit, so the tile could never be laid. Put an r in the middle of a side.
    .centre = In { $value }, nobody can stand on the centre square, and that is where new zombies go.
    .apart = In { $value }, some squares cannot be reached from the others. Join the streets up, and give each building a door (D).
    .building = { $value } has a building (B or D), and only a named tile can have one.
    .four-exits = { $value } needs an exit on all 4 sides, because the town is built around this tile or must always have room for it.
    .connection = { $value } is for a connection tile, which has exits at the top and the bottom, and nowhere else.
parts-counters = This tile has { $count } lives and bullets. They go one to a square, and it only has room for { $squares }.
parts-pile = The tiles here add up to { $count }, and there have to be from { $least } to { $most }.
parts-few-cards = The cards here add up to { $count }, and this deck needs at least { $least }.
parts-too-many = This adds { $count } new kinds, and the most is { $most }.
parts-id = { $value } cannot go before the = sign. Use up to { $most } plain letters, digits and hyphens, and put the real name in name.
    .taken = The game already has something called { $id }. Pick another word to go before the = sign.
parts-effect-or-text = A card of your own has either an effect or a text, and not both.
parts-card-without =
    .amount = This card's effect has no amount, so leave it out.
    .building = Only a weapon, or a card for yourself with speed, lives, bullets or a text, can be an item. Leave its building out.
    .where = An item works anywhere once it is on the table, so leave this out.
