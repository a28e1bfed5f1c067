## Aspects. The answers of one exercise differ only in their values.

aspect-zombies = { $value ->
    [one] There is 1 zombie on the map.
   *[other] There are { $value } zombies on the map.
}
aspect-infected = { $value ->
    [one] There is 1 infected human.
   *[other] There are { $value } infected humans.
}
aspect-dogs = { $value ->
    [one] There is 1 zombie dog.
   *[other] There are { $value } zombie dogs.
}
aspect-zombies-inside = { $value ->
    [one] There is 1 zombie indoors.
   *[other] There are { $value } zombies indoors.
}
aspect-biggest-crowd = { $value ->
    [one] The fullest square has 1 zombie.
   *[other] The fullest square has { $value } zombies.
}
aspect-discards = { $value ->
    [one] The town's discard pile has 1 card.
   *[other] The town's discard pile has { $value } cards.
}
aspect-face-down = { $value ->
    [one] There is 1 face-down counter.
   *[other] There are { $value } face-down counters.
}
aspect-openings = { $value ->
    [one] The town's streets lead to 1 empty place.
   *[other] The town's streets lead to { $value } empty places.
}
aspect-gaps = { $value ->
    [one] The map has 1 gap.
   *[other] The map has { $value } gaps.
}
aspect-deck = { $value ->
    [one] The town's deck has 1 card.
   *[other] The town's deck has { $value } cards.
}
aspect-way-out = { $value ->
    [-1] There is no way out for { $who } yet.
    [one] { $who } is 1 square from the centre of a way out.
   *[other] { $who } is { $value } squares from the centre of a way out.
}
aspect-counters = { $value ->
    [one] There is 1 counter on the map.
   *[other] There are { $value } counters on the map.
}
aspect-tiles = There are { $value } tiles on the map.
aspect-pile = { $value ->
    [one] There is 1 tile left to draw.
   *[other] There are { $value } tiles left to draw.
}
aspect-walked = { $value ->
    [one] { $who } has walked 1 square.
   *[other] { $who } has walked { $value } squares.
}
aspect-steps = { $value ->
    [0] { $who } can walk no more squares.
    [one] { $who } can walk 1 more square.
   *[other] { $who } can walk { $value } more squares.
}
aspect-lives = { $value ->
    [one] { $who } has 1 life.
   *[other] { $who } has { $value } lives.
}
aspect-bullets = { $value ->
    [one] { $who } has 1 bullet.
   *[other] { $who } has { $value } bullets.
}
aspect-cards = { $value ->
    [one] { $who } has 1 card in hand.
   *[other] { $who } has { $value } cards in hand.
}
aspect-drawn = { $value ->
    [0] { $who } draws no cards.
    [one] { $who } draws 1 card.
   *[other] { $who } draws { $value } cards.
}
aspect-items = { $value ->
    [one] { $who } has 1 item on the table.
   *[other] { $who } has { $value } items on the table.
}
aspect-jeep = { $value ->
    [1] { $who } is in a jeep.
   *[0] { $who } is on foot.
}
aspect-ending = { $value ->
    [escaped] { $who } escapes and wins.
    [left-behind] { $who } is left behind.
   *[none] { $who } is still playing.
}
aspect-crowd = { $value ->
    [one] There is 1 zombie on { $who }'s square.
   *[other] There are { $value } zombies on { $who }'s square.
}
aspect-away = { $value ->
    [0] { $who } is right on the centre of the Town Square.
    [one] { $who } is 1 square from the centre of the Town Square.
   *[other] { $who } is { $value } squares from the centre of the Town Square.
}
aspect-indoors = { $value ->
    [1] { $who } is indoors.
   *[0] { $who } is outside.
}
aspect-square = { $who } is on { $value }.
aspect-distances = The zombies are { $value } squares from { $who }.

## Why a piece is no part of the answer

touch-no-way-round = { $cause ->
    [zones] Whichever way it is turned, it would not suit the zone next to it.
    [tile-joined] No street leads to that place, so nobody could reach the tile.
   *[tile-fit] Whichever way it is turned, a street would meet a closed side.
}
touch-cannot-step = That zombie cannot get any closer to { $target }, so it is passed over.

## A position in words, for a worksheet

position-special = The game has special zombies.
position-phase = { $phase ->
    [setup] The game is about to be set up.
    [warm-up] { $who }'s turn in the first round is about to begin.
    [turn] { $who }'s turn is about to begin.
    [tiles] It is { $who }'s turn, and the tile phase is next.
    [cards] It is { $who }'s turn, and the card phase is next.
    [move] It is { $who }'s turn to move and fight.
   *[zombies] It is { $who }'s turn, and the zombie phase is next.
}
position-order = The order of play is { $names }.
position-map = Squares are (right, down) from the centre of the Town Square, (0, 0). The crossroads have their centres on (0, -3), (3, 0) and (0, 3), and the car park on (-3, 0). A tile is 3 by 3 squares, and on a car park, a helipad or open ground all 9 can be walked on.
position-tile = On { $centre } is the centre of { NAME($tile, form: "the") }, with exits at { THINGS($exits) }.
thing-side-north = the top
thing-side-east = the right
thing-side-south = the bottom
thing-side-west = the left
position-building = Indoors are { $squares }; the way in is at { $doors }.
position-player = { $who } is on { $square } (lives: { $lives }, bullets: { $bullets }).
position-hand = { $who } holds { QUOTED($cards) }.
position-items = { $who } has { QUOTED($cards) } on the table.
position-zombies = On { $square }: { THINGS($foes) }.
position-counter = { $counter ->
    [life] On { $square }: a counter that is a life.
   *[bullet] On { $square }: a counter that is a bullet.
}
position-pile = { $count ->
    [0] There are no tiles left to draw.
    [one] There is 1 tile left to draw.
   *[other] There are { $count } tiles left to draw.
}
position-deck = Cards left in the town's deck: { $count }; the rest are discards.
position-card = This is what { QUOTED($card) } says.
position-rest = There is nothing else on the map.

## Hints in a game

advice-ask-pile = Draw from { NAME($zone, form: "of") } pile.
advice-ask-deck = Draw from { NAME($zone, form: "of") } deck.
advice-lay = Lay it as shown on the map.
    .unseen = Lay it at place { $place }, { advice-turns }.
advice-replace = Replace the tile that is shown on the map.
    .unseen = Put it instead of the tile at place { $place }, { advice-turns }.
advice-stock = Put the pieces as shown.
    .unseen = Put the pieces on the squares that the action lists.
advice-chase = Move the zombies as the arrows show.
    .unseen = Move each zombie between the two squares that the action lists for it.
advice-go = Go to the square that is marked.
    .unseen = Go to square { $square }.
advice-stop = Stop here.
advice-take-off = Try to escape.
advice-shoot = { $bullets ->
    [one] Spend 1 bullet.
   *[other] Spend { $bullets } bullets.
}
advice-lose-life = Keep your bullets, and pay with lives.
advice-roll-again = Roll again.
advice-flee = Flee to the square that is marked.
    .unseen = Flee to square { $square }.
advice-take-jeep = Take the jeep.
advice-give = Offer { QUOTED($card) }.
advice-accept = Accept the trade.
advice-decline = Say no.
advice-turns = { $turns ->
   *[0] without turning it
    [1] after a quarter turn clockwise
    [2] after a half turn
    [3] after a quarter turn anticlockwise
}
