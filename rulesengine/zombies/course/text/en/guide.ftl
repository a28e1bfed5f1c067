# The turn guide, for people with real pieces. guide.toml says when each line shows.

guide-map = Lay the Town Square with a crossroads on each side. Put a zombie on each of the 4 exits of every crossroads.
guide-pile = Shuffle the town's other tiles face down, with the Helipad among the last 3.
guide-pile-underground = Shuffle the town's other tiles with the underground's, face down, with the Helipad among the last 3.
guide-quick = Make a face-down pile of { $quickTiles } town tiles, picked at random. Add the Helipad among the last 3.
guide-quick-underground = Make a face-down pile of { $quickTiles } town and underground tiles, picked at random. Add the Helipad among the last 3.
guide-zone-piles = Give each zone its own pile, with its way out among the last 3. Its connection tile goes in the top half of the town's pile.
guide-players = Put your pawn in the centre and take { SAY("lives", $house_start_lives) }, { SAY("bullets", $house_start_bullets) } and { $house_hand_size ->
    [one] 1 town card
   *[other] { $house_hand_size } town cards
}. The highest roll starts.
guide-warm-up = In the first round, play only phases 1 and 2.
guide-car-park = The car park is one of the 4 crossroads.
guide-left-out = Ducts, the upper floor, pages, guts, subway and sewers are not used.

guide-lay = Draw and lay { $house_tiles_per_turn ->
    [one] 1 tile. It
   *[other] { $house_tiles_per_turn } tiles, one at a time. Each
} must join a street, and no street may run into a closed side.
guide-lay-zones = Lay { $house_tiles_per_turn ->
    [one] 1 tile from the pile of the town or of a connected zone. It
   *[other] { $house_tiles_per_turn } tiles, one at a time, from the pile of the town or of a connected zone. Each
} must join a street, and no street may run into a closed side.
guide-stock-zombies = The player before you adds the zombies: one for each exit of a street, 4 on open ground, or the number on a named tile.
guide-stock-dogs = The player before you adds the zombies (dogs, in the woods): one for each exit of a street, 4 on open ground, or the number on a named tile.
guide-stock-counters = They also mix a building's lives and bullets and put them indoors, face down, one to a square.
guide-stock-lab = The Top Secret Lab gets infected instead of zombies.
guide-gap = If your tile fits a gap with tiles on all 4 sides, it has to go there.
guide-stuck = A tile that fits nowhere, or would close the map, goes under the pile. Draw another.
guide-zones = A zone joins the town only through its connection tile.
guide-zones-woods = A zone joins the town only through its connection tile. In the woods, open sides count as streets.

guide-draw = Draw until you have { SAY("cards", $house_hand_size) } in your hand. Items on the table do not count.
guide-decks = Choose the deck for each card that you draw.
guide-play = Play or discard cards whenever you like, even in someone else's turn.
guide-trade = You can trade cards at any time; items, only on the same square.
guide-target = You cannot play a card meant for a rival on yourself.
guide-mall = “City” cards do not work in the mall. There, corridors are streets and shops are buildings.

guide-walk = Walk up to { SAY("squares", $house_steps) }, never diagonally. Go in and out of buildings by their doors.
guide-fight = Fight each zombie on your square: you beat it with { $house_to_kill } or more. Add one weapon, and 1 for each bullet that you spend after rolling.
guide-fight-special = Fight each zombie on your square: you beat it with { $house_to_kill } or more ({ PLUS($house_to_kill, 1) } for infected and dogs). Add one weapon, and 1 for each bullet that you spend after rolling.
guide-miss = If you miss, lose 1 life. Then roll again, or flee back 1 square and stop there.
guide-miss-dogs = If you miss, lose 1 life (half against a dog). Then roll again, or flee back 1 square and stop there.
guide-counters = Take the counter on your square once it has no zombies. You can hold { SAY("lives", $house_most_lives) } and { SAY("bullets", $house_most_bullets) }.
guide-rest = No fight this turn? Gain 1 life, up to { $house_most_lives }.
guide-death = Out of lives? Go back to the Town Square with { SAY("lives", $house_start_lives) } and { SAY("bullets", $house_start_bullets) }, discard all your cards and draw { $house_hand_size }.
guide-jeep = As you leave the Motor Pool you may take a jeep: 5 more squares a turn, until you enter a building.

guide-chase = Move the { $house_chasers ->
    [one] zombie
   *[other] { $house_chasers } zombies
} nearest to the next player 1 square towards that pawn.
guide-chase-special = Infected and dogs move 2 squares instead of 1.
guide-repopulate = Put a zombie on the centre of every tile that has no zombie and no pawn.
guide-repopulate-woods = In the woods, put a dog instead.
guide-nearest = Measure by walking, and skip any zombie that cannot get closer. You settle ties.
guide-two-to-a-square = At most 2 zombies can end on one square.
guide-fight-later = If a zombie reaches a pawn, the fight waits for that player's phase 3.

guide-goal = Reach the centre of the Helipad, clear that square and roll { SAY("roll", $house_to_take_off) }. You get one try a turn.
guide-winners = Everyone on that tile wins with you.
guide-other-exits = An expansion's helipad works just the same.
guide-cabin = The Cabin is a way out too: { SAY("roll", $house_to_take_off) } on its centre square opens the trapdoor.
guide-takeoff = Nothing adds to that roll: not bullets, weapons or cards.
guide-helipad-replace = If the Helipad cannot be laid, it replaces a tile on the map.
