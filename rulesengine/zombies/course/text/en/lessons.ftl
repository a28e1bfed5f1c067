# Enough to play. No word of the game is used before a caption has taught it.

lesson-goal = Escape by helicopter
    .beat-1 = Zombies have taken the town, and you want out! You are Ana, and this piece is your pawn. We play by the rules of a fan, Hichōkei, with our own cards.
    .beat-2 = The map is made of tiles, and each tile has 9 squares. This tile is the Helipad, where the helicopter waits.
    .beat-3 = On its centre square you may roll a die, even on the turn that you arrive. Only a 6 takes off.
    .beat-5 = That ends the game: Luis wins too because he is on that tile, but Marta is left behind.
    .task = Your turn! Touch the square where the helicopter is and go there. Then try to take off.
    .hint = Go to the very centre of the Helipad, and then choose “Try to take off”.
    .done = A 6, and you win! With any other number, you would try again on your next turn.
    .failed = Your turn ended without a try. You have to be on the centre square, and choose to take off.

lesson-walking = Walking
    .beat-1 = On your turn you may walk up to 7 squares, with no die to roll: that is your move. Each step goes up, down, left or right, never diagonally.
    .beat-2 = The helicopter will have to wait for another turn.
    .beat-3 = You walk along the streets, and cannot cut through corners like this one. You cross to the next tile only in the middle of a side. This tile is the Town Square, where everyone starts.
    .beat-4 = Luis is here too, and that is fine. Pawns can share a square and pass each other, and players never fight.
    .beat-5 = That makes 7, so her move is over. She could also have stopped sooner, or not moved at all.
    .task = Get onto the Helipad in this move. Any of its squares will do.
    .hint = You need all 7 steps. Go down to the Town Square and then right, past Luis.
    .done = Exactly 7 squares, and Luis was not in your way.
    .failed = You did not reach the Helipad. It was exactly 7 squares from you, so there was no step to spare.

lesson-fights = Fights and bullets
    .beat-1 = Here are your lives, which are the hearts, and your bullets. You start with 3 of each, and you will need them.
    .beat-2 = You fight a zombie only on its own square, and there you have to stop and roll a die.
    .beat-3 = A 4, 5 or 6 beats the zombie. Then you can walk on with the squares that you have left.
    .beat-4 = Less than 4 is a miss, which costs a life. If you prefer, pay with bullets after seeing the die: each one adds 1.
    .beat-5 = A 2 on the die plus 2 bullets makes 4, so she loses no life. Bullets help only in your own fights, and never to take off.
    .task = A zombie is guarding the helicopter, and you have only 1 life. Beat it and take off.
    .hint = Walk to the centre of the Helipad. If you miss, spend bullets to reach 4.
    .done = You saw the die first, and then spent just what you needed.
    .failed = You did not take off. Go straight to the centre, pay for a miss with bullets, and then try the helicopter.

lesson-fleeing = When you miss
    .beat-1 = This time she has no bullets.
    .beat-2 = The zombie stays, so she must roll again or flee. You can flee only after a miss: step back to the square that you came from, and your move ends.
    .beat-3 = She risked another roll, and missed again. That costs her last life.
    .beat-4 = Nobody is ever out of the game, but her move ends here.
    .task = Fight the zombie. If it goes badly, get away without risking your last life.
    .hint = Walk onto the zombie's square. After you pay for the miss, choose to flee.
    .done = You paid one life for the miss and kept the other. The zombie can wait.
    .failed = The plan was to fight once and then flee. Walk onto the zombie's square, pay for the miss, and choose to flee.

lesson-buildings = Buildings and counters
    .beat-1 = You can go only into a building that has a name, like this one. You go in and out by its door, here, and never from the next tile.
    .beat-3 = These face-down pieces are counters. Each one hides a life or a bullet.
    .beat-4 = You pick up a counter just by stepping on it, and may walk on. You can have up to 5 lives and 10 bullets.
    .beat-5 = This counter has a zombie on top. To get it, you have to beat the zombie first.
    .task = Pick up a counter without getting into a fight.
    .hint = Go in by the door, and turn towards the counter that has no zombie.
    .done = One more bullet, and it cost you nothing.
    .failed = You did not get a counter without a fight. The free one is on the right, 6 steps from where you began.

lesson-resting = Resting
    .beat-1 = Ana has 1 life and no bullets, and there is a zombie ahead. This is a bad time for a fight.
    .beat-2 = She stays clear of it. If your move ends with no fight, you rest: you gain 1 life.
    .beat-3 = You can walk and still rest, up to 5 lives.
    .task = Get as near to the Helipad as you can, and still gain a life by resting.
    .hint = Walk to the square just before the first zombie, and choose “Stop here”.
    .done = You are nearer, and you have one more life.
    .failed = The place to stop was just before the first zombie. Any further means a fight, and no rest.

lesson-tiles = Building the town
    .beat-1 = The town grows as you play. Your turn begins by drawing 2 tiles from a face-down pile and laying them on the map, one at a time.
    .beat-2 = A side with a street is an exit, and a side with none is closed. Rotate the tile so that exit meets exit, and no exit meets a closed side.
    .beat-3 = A new tile goes side by side with another. One of its streets has to join the map, and one is enough.
    .beat-4 = The player before you stocks your tile, which means putting its pieces on it. A street gets one zombie for each exit.
    .beat-5 = Her second tile has a name, and shows how many zombies, lives and bullets it gets. They go indoors, the counters mixed and face down, with at most one zombie and one counter to a square.
    .beat-7 = Now and then a tile has no place, or would leave no place for the next one. Both are treated alike.
    .task = The Helipad is always one of the last 3 tiles, and it is yours to draw! Lay it with its centre no more than 7 steps from your pawn.
    .hint = Your pawn is at the bottom of the map. Lay the Helipad right below it.
    .done = Whoever draws the Helipad chooses where everyone has to run. It comes with 9 zombies, one on each square.
    .failed = It fits there, but its centre is more than 7 steps from you. Lay it beside the tile that your pawn is on.

lesson-cards = Cards
    .beat-1 = You also hold secret cards: your hand. In a game, the “Cards” button lets you see them and use them.
    .beat-2 = Once a turn, after laying tiles and before walking, you draw from the deck of cards until you hold 3.
    .beat-3 = That is an item: a card that you play inside the building it names, and keep on the table. This one is a weapon, which adds 1 in every fight.
    .beat-4 = She had rolled a 1, and her weapon made it 2. A card like this works once, and you can play it after seeing the die.
    .task = You have 1 life, no bullets and two cards. Beat the zombie and take off.
    .hint = Walk to the centre and see your roll. Before you pay for the miss, press “Cards” and play “Steady hand”.
    .done = A card at the right moment turned a miss into a win.
    .failed = You did not take off. Fight on the centre square, play “Steady hand” just after the roll, and then try the helicopter.

lesson-rivals = Rivals and trades
    .beat-1 = A rival is any other player.
    .beat-3 = Cards in your hand can be traded from anywhere. For items on the table, you have to share a square.
    .beat-4 = A trade is one card for one, and both players must agree.
    .task = You are in the Florist with an item for the Toy Store, and Luis has the opposite problem. Get a weapon onto your table.
    .hint = From “Cards”, offer “Yo-yo” to Luis. Accept his card, and play it where you stand.
    .done = A good trade helps both players.
    .failed = You have no weapon on the table. Trade for Luis's “Cactus”, and play it while you are inside the Florist.

lesson-chase = The zombies move
    .beat-1 = After your move, the zombies chase whoever plays next: here, Luis. Find the 3 that would take the fewest steps to reach him.
    .beat-2 = Each of the three takes just one step, and at most 2 zombies fit on a square.
    .beat-4 = Then, to end the turn, every tile with no zombie and no pawn gets a new zombie in its centre.
    .beat-5 = A zombie that reaches you waits for your turn. Then you have to fight it before you walk.
    .task = These two zombies are tied for third nearest to Luis, so you choose which one moves. Keep your own square free of zombies.
    .hint = The zombie on the left would step onto your pawn. Touch the one on the right, so that it moves instead.
    .done = Luis has them closer now, and your square is still free.
    .failed = On its way to Luis, that zombie stepped onto your square. The one on the right was just as near to him.

lesson-cornered = Cornered
    .beat-1 = Two zombies reached her before her turn, so she has not walked yet.
    .beat-2 = She beat the first, but missed the second.
    .beat-3 = With zombies all round, you have to roll again.
    .task = This fight will go badly. Flee, and get a bullet as you do.
    .hint = Pay for the miss, then flee to the counter that has no zombie.
    .done = You lost a life, but you did not leave empty-handed.
    .failed = You did not flee to the free counter. It was on the square to your right.

lesson-whole-turn = From the start
    .beat-2 = This is how every game begins.
    .beat-3 = The Helipad is hidden among the last 3.
    .beat-5 = Everyone rolls a die to see who starts, and any who tie for highest roll again.
    .beat-6 = A round is one turn for each player, and the first is a warm-up. You only lay 2 tiles and fill your hand: nobody walks or rests, and the zombies stay still.
    .beat-7 = From now on you play all 4 phases of your turn before the next player begins: lay tiles, draw cards, walk and fight, and move the zombies.
    .task = It is late in the game, and only the Helipad is left in the pile. Play your turn, and win!
    .hint = Lay the Helipad right next to your pawn. Walk straight to its centre, spend bullets if you miss, and try to take off.
    .done = You escaped, in a single turn!
    .failed = You did not escape this turn. Lay the Helipad close by, go straight to its centre, pay for a miss with bullets and try to take off.
