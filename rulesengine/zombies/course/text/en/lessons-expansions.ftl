lesson-zones = Zones, piles and decks
    .beat-1 = Most expansions add a zone, a new part of the map with its own pile. This tile is its connection, which comes out of the town's pile.
    .beat-2 = From now on, you choose a pile for each tile that you draw.
    .beat-3 = Each zone has its own way out, among the last 3 tiles of its pile.
    .beat-4 = This one has to grow from the Front Gate.
    .beat-5 = Each expansion has a deck too. You choose a deck for each card, even before its zone is open.
    .task = The army base's pile has only its helipad left. With your first tile, put a way out near your pawn.
    .hint = Draw from the army base's pile, and lay the tile past the Front Gate.
    .done = You can win there without waiting for the town's Helipad.
    .failed = There is no way out near your pawn. Draw from the army base's pile, and lay that tile past the Front Gate.

lesson-lab = The army base: the lab
    .beat-1 = The army base has its own streets and buildings. This one is special.
    .beat-2 = The infected are another kind of zombie, and this is the only tile that is stocked with them.
    .beat-3 = Two kinds share her square. You fight first the one that got there first.
    .beat-4 = A 4 beats the infected too.
    .task = The “Special” option is on, and you are going to roll a 4. Win a fight.
    .hint = It takes a 5 to beat the infected human, and you have no bullets. Go for the ordinary zombie, on the left.
    .done = An ordinary zombie still falls to a 4.
    .failed = You beat nobody. With this option, a 4 is enough only against the ordinary zombie.

lesson-jeep = The army base: the jeep
    .beat-1 = Ana is inside the Motor Pool, where the jeeps are kept.
    .beat-2 = You are offered one as you come out. It adds 5 squares to your move.
    .beat-3 = She has 12 in all, counting those that she walked before. She can keep the jeep from turn to turn.
    .beat-4 = Going into any building loses the jeep, and its 5 squares.
    .task = The square at the far side of the Town Square is 8 steps from you. Get there in this move.
    .hint = First go the other way. Step into the Motor Pool, come out and take a jeep.
    .done = You spent 3 squares fetching the jeep, and it gave you 5.
    .failed = You did not get there. It takes all 12 squares: 2 into the Motor Pool, 1 out to the jeep, and 9 more.

lesson-mall = The mall
    .beat-1 = The mall begins at this Front Door. Inside, corridors are the streets and shops are the buildings.
    .beat-3 = This card needs a street, but it is not marked “City”. So it works in a corridor.
    .beat-4 = The published game has an upper floor. These rules do not, so the Escalator is an ordinary tile.
    .task = A fight would cost your last life. Use a card to clear the helicopter's square, and walk there.
    .hint = “Falling piano” is a “City” card. Play “Whistle”, and send the zombie out of your way.
    .done = This helipad is part of the mall, so you needed a card without the “City” mark.
    .failed = You did not reach the helicopter with its square clear. First move the zombie out of your way with “Whistle”, and then walk there.

lesson-woods = The woods
    .beat-1 = Over the Bridge are the woods, which have no streets. Open sides join, and you can cross on any open square.
    .beat-2 = This is the way out of the woods. Roll a 6 on its centre square to open a trapdoor, and everyone on the tile wins.
    .beat-3 = The woods get dogs instead of zombies. Any which do not fit indoors go outside.
    .beat-4 = A miss against a dog costs only half a life.
    .task = You have 1 life, and a dog is on the trapdoor. Escape this turn.
    .hint = One miss leaves you half a life, so you can roll again.
    .done = Half a life was enough!
    .failed = You did not escape. Fight the dog, roll again after the miss, and then try the trapdoor.

lesson-campus = The campus
    .beat-1 = This is the connection to the campus. Once it is down, you can draw from that pile.
    .beat-2 = The campus has no rules of its own. Everything works as in the town.
    .beat-3 = Its buildings are well stocked, and it has a helipad too.
    .task = There are two helicopters. Escape this turn.
    .hint = Count the steps to the centre of each helipad.
    .done = Either way out wins the game, so go for the nearer one.
    .failed = You did not take off. The town's helicopter was 8 steps from you, but the one on the campus only 7.

lesson-underground = The underground
    .beat-1 = This expansion is not a zone, and has no connection. Its tiles are shuffled into the town's pile.
    .beat-2 = They join the town's streets like any other tile.
    .beat-3 = These rules have no subway rides or sewers. So a station is an ordinary building.
    .task = You hold an item from the underground's deck. Put it on the table this turn.
    .hint = Read it in “Cards”. You have to be inside a Subway Station.
    .done = A station is a building like any other, with its own item.
    .failed = The item is not on your table. Go into the Subway Station, on the right, and play it before you stop.
