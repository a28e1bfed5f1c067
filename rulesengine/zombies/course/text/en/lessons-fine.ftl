lesson-open-ground = Open ground
    .beat-1 = The car park and the Helipad are open ground. You can walk on all 9 of their squares.
    .beat-2 = Ana has already walked 5, and that square only looks near.
    .beat-3 = You cross from tile to tile only at the middle of a side, as streets do.
    .task = Reach the centre of the Helipad without a fight.
    .hint = A walk takes the shortest way, so go in two parts. First go to a far corner of the car park.
    .done = On open ground there is room to go round a zombie.
    .failed = You did not get there without a fight. Going round the zombie takes 6 steps, in two parts.

lesson-last-life = Your last life
    .beat-1 = Now it is too late for a card that gives lives.
    .beat-2 = She discards her hand. The items on the table go too, and her move ends.
    .beat-3 = She draws 3 new cards at once. The zombies still have their phase.
    .task = You have 1 life, and two items on the table. Beat this zombie without having to start again.
    .hint = Use “Bandages” from “Cards” before you pay for a miss. Then roll again.
    .done = You got the lives in time, so you could afford another roll.
    .failed = The zombie is still there. Use “Bandages” before you lose your last life, and then roll again.

lesson-full-pockets = Full pockets
    .beat-1 = Ana has 10 bullets, which is the most. The most lives is 5.
    .beat-2 = A counter that you cannot hold stays where it is, face up.
    .beat-3 = Now everyone knows what it is. The next player here with room for it picks it up.
    .task = Both counters are face up, and you can reach only one. Pick one up.
    .hint = You have 10 bullets already, but only 2 lives.
    .done = You had room for a life. The bullet stays for someone else.
    .failed = You picked up nothing. With 10 bullets, the life was the only counter that you could take.

lesson-weapons = Weapons
    .beat-1 = Ana has two weapons on the table. “Cactus” adds 1, and “Big hammer” adds 2.
    .beat-2 = Only your best weapon counts.
    .beat-3 = Bullets and cards do add to a weapon. She keeps both weapons for the next fight.
    .task = You are going to roll a 3, and you have no bullets. Beat the zombie.
    .hint = A weapon in your hand does nothing. Go into the Florist and put “Cactus” on the table first.
    .done = A short detour, and your 3 became a 4.
    .failed = The zombie is still there. Put “Cactus” on the table inside the Florist, and then go and fight.

lesson-discards = Discarding and drawing
    .beat-1 = You may discard at any time. Do it just before you draw, and you get more new cards.
    .beat-2 = That was the last card of the deck, and she still needs one more.
    .beat-3 = She draws the rest from there. So the cards never run out.
    .task = Your two items are for buildings that are not on the map. Discard them before you press “Start”, so as to get 3 new cards.
    .hint = Before you press “Start”, open “Cards” and discard both.
    .done = An empty hand draws 3. You draw only once a turn, so discard first.
    .failed = You drew fewer than 3, because you still held a card. Discard both before you draw.

lesson-crowds = Crowds and ties
    .beat-1 = Luis plays next, and two zombies are on his square already. They cannot get any nearer.
    .beat-2 = This one is blocked, since only 2 fit on a square. A zombie which cannot get nearer is passed over.
    .beat-3 = So the next 3 move instead. Distance is counted in steps on foot, not in a straight line.
    .task = This zombie has two equally short ways to Luis, and you choose. Keep it off your square.
    .hint = Change its arrow, so that it steps to the right instead of down.
    .done = You settle ties between steps, as well as between zombies.
    .failed = It stepped onto your square. A step to the right would have brought it just as near to Luis.

lesson-gaps = Gaps
    .beat-1 = This empty place has tiles on all 4 sides, and a street that leads in. That is what we call a gap.
    .beat-2 = Gaps are filled first, even if the tile fits somewhere else too.
    .beat-3 = A tile that does not fit the gap may go anywhere else, as usual.
    .task = Lay the last two tiles, the Toy Store and the Helipad. Leave the Helipad's centre no more than 7 steps from your pawn.
    .hint = The Toy Store has to fill the gap. Then lay the Helipad beside the car park.
    .done = The first tile had only one place, but the second was up to you.
    .failed = The Helipad's centre is more than 7 steps from your pawn. There was room for it beside the car park.

lesson-stuck-tiles = A tile with no place
    .beat-1 = This is the only place left, and the Hospital has just one exit. It would close the map.
    .beat-2 = That happens to a tile that fits nowhere, or only where it closes the map. You draw another instead.
    .beat-3 = This one leaves a way on.
    .task = Streets lead to only 2 empty places. Lay the T-junction so that they lead to 3.
    .hint = In the corner, two of its exits would be used up. Lay it at the right-hand end.
    .done = With more open places, fewer tiles get stuck.
    .failed = Streets do not lead to 3 empty places. In the corner the tile uses up two of its exits, but at the right-hand end just one.

lesson-closed-map = No room for the Helipad
    .beat-1 = There is no free place, but the Helipad never goes to the bottom of the pile. It replaces a tile instead.
    .beat-2 = It also has to fit its neighbours, so that nobody is cut off.
    .beat-3 = The old tile's zombies and counters leave with it.
    .beat-4 = A pawn on that tile moves to a neighbouring one, so nobody gets a free ride.
    .task = The map is closed. Replace a tile so that the Helipad's centre is no more than 3 steps from your pawn.
    .hint = The Police Station is right below you.
    .done = The helicopter is 2 steps from your pawn.
    .failed = Its centre is more than 3 steps from you. The nearest tile that you could replace was the Police Station.

lesson-quick-game = Short games and shared wins
    .beat-1 = We added this option for learning. The Helipad is still among the last 3, so it comes much sooner.
    .beat-2 = All the other rules stay the same. The game ends when someone takes off, and everyone on that tile wins.
    .beat-3 = Bots are players that the computer runs.
    .task = Luis is at the helicopter, plays next and is about to be lucky. Make sure that you win too.
    .hint = You do not need the centre. Any square of the Helipad will do.
    .done = Luis rolled the 6, and you both win.
    .failed = You were not on the Helipad when Luis took off. Its nearest square was exactly 7 steps from where you began.
