## The comments in an owner's components file. A bar starts a new line.

parts = z1 is the base game, and z2 to z6 are the expansions. The tiles are as fans recorded them, with our own guess where a layout is missing. The cards are ours. | A layout is a tile's 3 by 3 squares, read top/middle/bottom: | r = street or open ground | B = a square of a named building | D = a B with a door onto the street beside it | . = a square where nobody can stand | A side is an exit if its middle square is an r. A connection tile joins the town at the bottom. | Set copies to 0 to leave a tile or a card out. A street gets a zombie for each exit, and open ground gets 4, so only named tiles have zombies, lives and bullets.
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
