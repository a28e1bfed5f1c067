## What happens next?

exercise-take-off = Ana tries to take off, and rolls a { $die }. What happens to each player?
exercise-who-wins = Ana tries to take off, and rolls a 6. What happens to the others?
exercise-bullets-at-take-off = Ana tries to take off, and rolls a { $die }. She will spend bullets if that can help. What happens?
exercise-steps-left = Ana begins her move, and walks to Luis's square by the shortest way. How much further can she go?
exercise-through-the-door = Ana begins her move, and walks to the counter by the shortest way. How much further can she go?
exercise-tile-to-tile = Ana begins her move in the car park, and walks to Luis's square by the shortest way. How much further can she go?
exercise-fight-and-walk-on = Ana begins her move, walks to the zombie by the shortest way and rolls a { $die }. How much further can she go?
exercise-two-zombies = Ana steps onto the two zombies, and will flee as soon as she misses. She rolls a { $first } and, if she gets another roll, a { $second }. How does it end?
exercise-bullets = Ana steps onto the zombie's square and rolls a { $die }. She spends just the bullets that she needs, if she can. What is she left with?
exercise-after-a-miss = Ana begins her move, walks to the zombie and rolls a { $die }. She has no bullets, and flees if she can. How do things stand then?
exercise-starting-again = Ana is on her last life, and rolls a { $die } against the zombie. She spends bullets only if she has enough, and her item is no weapon. How do things stand then?
exercise-guarded-counter = The zombie is standing on a bullet. Ana walks to it and rolls a { $die }; she spends no bullets, and flees if she can. What is she left with?
exercise-full-pockets = Ana walks to the counter and turns it over: it is { $kind ->
        [life] a life
       *[bullet] a bullet
    }. How do things stand then?
exercise-resting = Ana walks to Luis's square by the shortest way, and stops. If she has to fight, she rolls a 4. How many lives does she end with?
exercise-resting-when-well = Ana stays where she is for her whole move. How many lives does she end with?
exercise-two-weapons = Ana has two weapons on the table: { QUOTED($small) } adds 1 and { QUOTED($big) } adds 2. She rolls a { $die } against the zombie, and spends bullets only if she needs them. What is she left with?
exercise-fill-your-hand = It is Ana's card phase, and she plays and discards nothing. How many cards does she draw?
exercise-empty-deck = It is Ana's card phase. The deck is empty, there are plenty of discards, and she keeps her cards. How many does she draw?
exercise-card-after-the-roll = Ana steps onto the zombie's square and rolls a { $die }. Then, if she may, she plays { QUOTED("steady-hand") }, which adds 2, and spends any bullets that she still needs. What is she left with?
exercise-a-rivals-card = Ana rolls a { $die } against the zombie, and Luis tries to play { QUOTED("banana-peel") }, which takes 2 from a rival's roll. Ana spends any bullets that she needs. What is she left with?
exercise-who-is-chased = Ana's turn is ending, and Luis plays next. After the zombies move, and before new ones appear, how far are they from Luis?
exercise-crowded-square = Ana's turn is ending, and Luis, who plays next, is surrounded. After the zombies move, and before new ones appear, how far are they from him?
exercise-new-zombies = Ana has finished her move, and Luis plays next. How many zombies are on the map when his turn begins?
exercise-new-street = Ana lays the last tile, { NAME($tile, form: "the") }, and it gets its zombies. How many are on the whole map then?
exercise-new-building = Ana lays the last tile, { NAME($tile, form: "the") }. It has 1 exit, and shows { tile-shows }. What is on the whole map once it is stocked?
exercise-first-round = Ana's turn in the first round begins. Every tile that she draws fits, and she does not walk or play a card. How do things stand when her turn ends?
exercise-gap-first = Ana draws the last tile, { NAME($tile, form: "the") }, whose street { $tile ->
        [straight] does not turn
       *[other] turns a corner
    }. She lays it at the bottom of the map if she may, and otherwise where she must. What is the map like then?
exercise-dead-end = Ana draws { NAME($tile, form: "the") }, which has only one exit. If she draws again, she gets a straight street. How do things stand once she has laid one tile, or has had to give up?
exercise-no-room-for-the-helipad = The map is closed, and Ana draws the Helipad, which shows { tile-zombies }. If she may, she puts it where the Hospital is. What is on the whole map after the tile phase?

## What happens next, in the expansions?

exercise-another-helipad = Ana is on the centre of an expansion's helipad. She tries to take off if she may, and rolls a 6. What happens to each player?
exercise-the-lab = Ana lays the Top Secret Lab, which has 1 exit and asks for { $tileZombies ->
    [one] 1 figure
   *[other] { $tileZombies } figures
}. What is on the whole map once it is stocked, counting every kind as a zombie?
exercise-an-infected-human = The “Special” option is off. Ana rolls a { $die } against an infected human, and spends just the bullets that she needs. What is she left with?
exercise-by-jeep = Ana begins her move in the Motor Pool, takes a jeep on the way out and goes straight to Luis's square. How much further can she go?
exercise-jeep-at-the-door = Ana begins her move in a jeep, and goes straight to the first square inside { NAME($tile, form: "the") }. How do things stand then?
exercise-a-city-card = Ana's { QUOTED("falling-piano") } is a “City” card that removes a zombie from a street up to 6 squares away. She is in the mall, and tries it on the zombie. What happens?
exercise-a-corridor = Ana has walked { $walked } squares, and is in a corridor of the mall. She tries { QUOTED("quick-march") }, which gives 4 more squares in a street and is not a “City” card. How much further can she go?
exercise-dog-bite = Ana steps onto the dog's square and rolls a { $die }. She has no bullets, and flees if she can. How do things stand then?
exercise-empty-woods = Ana has finished her move. What is on the map when the next turn begins, counting dogs as zombies too?
exercise-the-trapdoor = Ana is on the centre square of the Cabin's tile. She tries to escape if she may, and rolls a 6. What happens to each player?
exercise-on-campus = Ana lays the Gym on the campus. It has 2 exits, and shows { tile-shows }. What is on the whole map once it is stocked?
exercise-a-subway-station = Ana lays a Subway Station. It has 3 exits, and shows { tile-shows }. What is on the whole map once it is stocked?

## Touch the answer

exercise-where-it-fits = Ana has drawn { NAME($tile, form: "the") }, and may rotate it. Touch every place where it can go.
exercise-where-with-a-gap = The map has a gap. Ana has drawn { NAME($tile, form: "the") }, and may rotate it. Touch every place where she is allowed to lay it.
exercise-where-in-the-base = Ana has drawn { NAME($tile, form: "the") } from the army base's pile, and may rotate it. Touch every place where it can go.
exercise-how-far = Ana has already walked { $walked } squares this turn. Touch every other square that she can still reach.
exercise-how-far-indoors = Ana has already walked { $walked } squares this turn. Touch every other square that she can still reach, indoors or out.
exercise-where-to-flee = Ana began her move on this square, rolled a { $die } and lost a life. Touch every square that she may flee to.
exercise-where-to-flee-back = Ana stepped here from Luis's square, rolled a { $die } and lost a life. Touch every square that she may flee to.
exercise-which-three-move = Ana's turn is ending, and Luis plays next. Touch the zombies that move.

## What the drawn tile shows

tile-zombies = { $tileZombies ->
    [one] 1 zombie
   *[other] { $tileZombies } zombies
}
tile-shows = { tile-zombies }, { $tileLives ->
    [one] 1 life
   *[other] { $tileLives } lives
} and { $tileBullets ->
    [one] 1 bullet
   *[other] { $tileBullets } bullets
}
