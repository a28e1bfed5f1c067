## Where these rules differ from the published ones

compared-players = Not under these rules: the published game is for 2 to 6 players, and this one is for 3 to 12.
    .title = Players in the published game
compared-movement = Not under these rules: in the published game you roll a die to move, and here you walk up to { SAY("squares", $house_steps) } with no roll.
    .title = Moving in the published game
compared-tiles = { $house_tiles_per_turn ->
    [one] With your house rule, yes: you lay 1 tile each turn, as in the published game.
   *[other] Not under these rules: in the published game you lay 1 tile each turn, and here you lay { $house_tiles_per_turn }.
}
    .title = Tiles in the published game
compared-winning = Not under these rules: the published game is won by beating 25 zombies or reaching the Helipad's centre first, but here kills count for nothing, you need { SAY("roll", $house_to_take_off) } there, and everyone on the tile wins.
    .title = Winning the published game
compared-fleeing = Not under these rules: in the published game you can never flee from a fight, and here you may flee after a miss.
    .title = Fleeing in the published game
compared-cards = Not under these rules: in the published game you play one card a round, and here you play as many as you like and may trade them.
    .title = Playing cards in the published game
compared-zombies = Not under these rules: in the published game you roll a die and pick that many zombies to move, but here { $house_chasers ->
    [one] the nearest to the next player moves
   *[other] the { $house_chasers } nearest to the next player move
}, and empty tiles get a new one.
    .title = Moving zombies in the published game
compared-healing = Not under these rules: in the published game only counters and cards give lives, and here a turn with no fight gives 1 too.
    .title = Gaining lives in the published game

## Its cards

published-card = { QUOTED($card) } is a card of the published box, and is not in our deck.
published-namesake = Our card of the same name is a different one, from { NAME($pack, form: "of") } deck.
published-text = Its text is not ours to copy, so read it on your own card.

name-published-adrenaline-rush = Adrenaline Rush
name-published-all-the-marbles = All the Marbles
name-published-alternate-food-source = Alternate Food Source
name-published-bad-sense-of-direction = Bad Sense of Direction
name-published-brain-cramp = Brain Cramp
name-published-butter-fingers = Butter Fingers
name-published-chainsaw = Chainsaw
name-published-claustrophobia = Claustrophobia
name-published-fear = Fear
name-published-fire-axe = Fire Axe
name-published-first-aid-kit = First Aid Kit
name-published-grenade = Grenade
name-published-hysterical-paralysis = Hysterical Paralysis
name-published-i-dont-think-theyre-dead = I Don't Think They're Dead
name-published-just-when-you-thought = Just When You Thought…
name-published-keys-are-still-in-it = Keys Are Still In It
name-published-lots-of-ammo = Lots of Ammo
name-published-molotov = Molotov
name-published-much-needed-rest = Much Needed Rest
name-published-shotgun = Shotgun
name-published-skateboard = Skateboard
name-published-slight-miscalculation = Slight Miscalculation
name-published-this-isnt-so-bad = This Isn't So Bad
name-published-were-screwed = We're Screwed
name-published-where-did-everybody-go = Where Did Everybody Go?
name-published-your-shoes-untied = Your Shoe's Untied
name-published-zombie-master = Zombie Master
