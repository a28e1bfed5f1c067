about-guide = Whose turn it is, what to do now and what is often forgotten. It counts lives and bullets and helps with fights. You keep the map.
about-followed = Enter each real die, tile and counter. The app keeps the map too, explains every step and stops any move that breaks a rule. You play with your box's own cards.
about-print = A one-page player aid and the rules booklet, for A4 or Letter. Open the file and print it.

## A followed game

enter-players = { $who }, roll the die to see who starts. What came up?
enter-fight = { $who }, roll the die for the fight. What came up?
enter-goal = { $who }, roll the die to try to escape. What came up?
enter-tiles = { $who }, draw a tile. Which is it?
    .impossible = That tile cannot come up now. Either none is left in this pile, or it is in the wrong place: a way out goes among the last 3, and connections in the top half. Put it where it belongs and draw again.
enter-quick = Pick tile number { $nth } for the quick game, at random. Which is it?
    .impossible = That tile cannot be picked. Either none is left, or it is one that every game uses anyway.
enter-counters = { $who }, turn the counter over. What is it?
    .impossible = By our count, this tile has none of those left face down. Check what it was stocked with.
counter-is-life = A life
counter-is-bullet = A bullet
panel-followed = { $driving ->
    [1] { $who }, in a jeep: lives { $lives }, bullets { $bullets }. Make a correction.
   *[0] { $who }: lives { $lives }, bullets { $bullets }. Make a correction.
}
piles-followed = Tiles left: { $tiles }

fix-lives = { tally-lives }
    .more = { tally-lives.more }
    .fewer = { tally-lives.fewer }
fix-half-life = Half a life
    .more = Give { $who } half a life
    .fewer = Take half a life from { $who }
fix-bullets = { tally-bullets }
    .more = { tally-bullets.more }
    .fewer = { tally-bullets.fewer }
fix-steps = Extra squares
    .more = { $who } walks 1 square more
    .fewer = { $who } walks 1 square fewer
fix-roll = The fight's total, with weapons and cards
    .more = Add 1 to { $who }'s roll
    .fewer = Take 1 from { $who }'s roll
fix-pawn = Move the pawn
fix-add = Add { NAME($foe, form: "a") }
fix-remove = Remove a zombie
fix-counter = Counters
    .face-down = Put one face down
    .life = Put a life
    .bullet = Put a bullet
    .none = Remove one
fix-tile = Tiles
    .turn = Turn one
    .lift = Take one off the map
    .other = Lay another, or swap one for another
aim-counter = Touch the counter's square.
aim-tile = Touch the place where it is on your table.
aim-turn = Touch the tile to turn.
aim-lift = Touch the tile that goes back to its pile.
aim-add = Touch the square where it goes.
aim-remove = Touch the zombie that goes away.
aim-pawn = Touch the square where the pawn is on your table.

## The turn guide

tally-lives = Lives
    .more = More lives for { $who }
    .fewer = Fewer lives for { $who }
tally-bullets = Bullets
    .more = More bullets for { $who }
    .fewer = Fewer bullets for { $who }
phase-done = No tiles are left: skip phase 1
fight-helper = Fight helper for { $who }
    .foe = Against
    .bonus = Weapon and cards
    .die = Roll the die, and touch what came up.
    .no-lives = With no lives, you start again from the Town Square. Set { SAY("lives", $house_start_lives) } and { SAY("bullets", $house_start_bullets) } first.
    .again = Now roll again, or flee.
    .unpaid = { $who } missed a roll and has not paid for it. Go Back to that turn to pay or to undo it.
