# The mistake's name, and `.truth`, which puts it right.

## Taking off, walking, counters and resting

misreading-first-there-wins = Winning just by getting there first
    .truth = Getting to the centre is not enough: you have to roll { SAY("roll", $house_to_take_off) }.
misreading-four-takes-off = Taking off with less than a { $house_to_take_off }
    .truth = Only { SAY("roll", $house_to_take_off) } starts the helicopter.
misreading-clear-the-helipad-first = Waiting until the Helipad has no zombies
    .truth = Only the centre square has to be clear.
misreading-bullets-start-the-engine = Spending bullets to take off
    .truth = Bullets count only in fights, so the die itself must show { SAY("roll", $house_to_take_off) }.
misreading-only-the-pilot-wins = Letting only the player who rolled win
    .truth = Everyone on that tile wins, on any of its squares.
misreading-everyone-wins = Letting everyone win, wherever they are
    .truth = Whoever is not on that tile is left behind.
misreading-count-your-own-square = Counting the square that you start on
    .truth = The first step is onto the next square.
misreading-cut-corners = Stepping diagonally
    .truth = Each step goes up, down, left or right.
misreading-walk-through-walls = Walking through a wall
    .truth = You go into a building, and out of it, only by a door.
misreading-cross-anywhere = Crossing to the next tile at a corner
    .truth = Outside the woods, you cross only at the middle of a side.
misreading-pawns-stop-you = Having to stop where another player is
    .truth = Pawns can share a square, and never get in each other's way.
misreading-counter-ends-the-move = Stopping to pick up a counter
    .truth = Picking it up is free, and you can walk on.
misreading-grab-under-a-zombie = Taking a counter from under a zombie
    .truth = You get it only when no zombie is left on its square.
misreading-no-limit-on-counters = Picking up more than you can hold
    .truth = Nobody has more than { SAY("lives", $house_most_lives) } or { SAY("bullets", $house_most_bullets) }.
misreading-spare-counter-is-lost = Throwing away a counter that you cannot hold
    .truth = It stays on its square, face up.
misreading-rest-after-a-fight = Resting after a fight
    .truth = Any fight, even one that you win, means no rest that turn.
misreading-rest-only-standing-still = Having to stand still to rest
    .truth = You can walk and still rest, as long as you do not fight.
misreading-rest-heals-all = Going straight up to { SAY("lives", $house_most_lives) } by resting
    .truth = A rest gives just 1 life.
misreading-rest-past-five = Resting your way past the limit on lives
    .truth = Nobody has more than { SAY("lives", $house_most_lives) }.

## Fights

misreading-three-wins = Beating a zombie with a { PLUS($house_to_kill, -1) }
    .truth = It takes a total of { $house_to_kill } or more.
misreading-four-misses = Needing more than a { $house_to_kill }
    .truth = A total of { $house_to_kill } is enough to beat a zombie.
misreading-fight-ends-the-move = Stopping after a fight that you win
    .truth = You can walk on with the squares that you had left.
misreading-new-move-after-a-fight = Counting { SAY("squares", $house_steps) } afresh after a fight
    .truth = The squares that you walked before the fight still count.
misreading-one-roll-for-two = Beating two zombies with one roll
    .truth = Each zombie needs a roll of its own.
misreading-bullets-before-the-roll = Having to spend bullets before the roll
    .truth = You see the die first, and then decide whether to spend them.
misreading-one-bullet-is-enough = Making up any miss with one bullet
    .truth = Each bullet adds only 1, so you spend as many as you are short.
misreading-bullets-and-a-life = Losing a life as well as the bullets
    .truth = If bullets bring the total to { $house_to_kill }, you lose no life.
misreading-zombie-bites-and-leaves = Taking the zombie away after a miss
    .truth = The zombie stays until someone beats it.
misreading-weapons-add-up = Adding all your weapons together
    .truth = Only your best weapon counts.
misreading-weapon-is-used-up = Discarding a weapon after a fight
    .truth = Our weapons stay on the table, and help in every fight.
misreading-flee-for-free = Fleeing without paying for the miss
    .truth = You pay for the miss first, and only then may flee.
misreading-walk-on-after-fleeing = Walking on after fleeing
    .truth = Fleeing ends your move.
misreading-keep-your-bullets = Starting again with the bullets that you had
    .truth = You always start again with { SAY("lives", $house_start_lives) } and { SAY("bullets", $house_start_bullets) }.
misreading-keep-your-items = Keeping your items when you start again
    .truth = Items on the table are discarded, like your hand.
misreading-get-up-where-you-fell = Starting again on the same square
    .truth = You go back to the centre of the Town Square.

## Cards

misreading-draw-one-card = Drawing just one card a turn
    .truth = You draw until you have { $house_hand_size } in your hand.
misreading-draw-three-more = Drawing { SAY("cards", $house_hand_size) } on top of those that you hold
    .truth = You draw only until you have { $house_hand_size } in your hand.
misreading-items-count-as-hand = Counting items on the table as part of your hand
    .truth = Only the cards in your hand count.
misreading-no-reshuffle = Drawing nothing when the deck runs out
    .truth = The discards are shuffled into a new deck.
misreading-cards-before-the-roll = Allowing no card once the die is rolled
    .truth = Cards can be played at any time, even between a roll and its result.
misreading-only-on-your-turn = Playing cards only on your own turn
    .truth = Anyone may play a card on anyone's turn.
misreading-card-comes-back = Keeping a card after playing it
    .truth = A card that is not an item works once, and is then gone.

## Tiles and zombies

misreading-full-first-turn = Playing a whole turn in the first round
    .truth = The warm-up has only tiles and cards, so nobody moves or rests.
misreading-one-tile-a-turn = Laying one tile a turn
    .truth = Under these rules you lay { $house_tiles_per_turn }.
misreading-gaps-can-wait = Leaving a gap that the tile could fill
    .truth = A tile which fits a gap has to go there.
misreading-nothing-before-the-gap = Laying no tile until the gap is filled
    .truth = A tile which does not fit the gap can go anywhere else that it fits.
misreading-stuck-tile-is-boxed = Putting a tile that cannot be laid back in the box
    .truth = It goes to the bottom of the pile.
misreading-stuck-tile-ends-the-laying = Giving up when a tile cannot be laid
    .truth = You draw another in its place.
misreading-helipad-is-boxed = Leaving out a Helipad that has no place
    .truth = It replaces a tile that is on the map.
misreading-old-counters-stay = Keeping the counters of the tile that is replaced
    .truth = The old tile leaves with its zombies and its counters.
misreading-one-zombie-a-tile = Putting one zombie on every new tile
    .truth = A street gets one for each exit, and a named tile gets the number that it shows.
misreading-fill-every-square = Putting a zombie on every square
    .truth = A street gets one for each exit, and a named tile gets the number that it shows.
misreading-four-zombies-a-street = Putting 4 zombies on any street
    .truth = A street gets one for each exit.
misreading-buildings-by-their-exits = Counting a named tile's exits
    .truth = A named tile gets the number of zombies that it shows.
misreading-one-counter-a-building = Putting just one counter in a building
    .truth = It gets a counter for each life and each bullet that its tile shows.
misreading-chase-the-active-player = Sending the zombies after the player whose turn it is
    .truth = They go after the player who comes next.
misreading-zombies-run = Moving each zombie 2 squares
    .truth = Each zombie that moves takes just one step.
misreading-every-zombie-moves = Moving all the zombies
    .truth = Only the { $house_chasers ->
        [one] nearest to the next player moves
       *[other] { $house_chasers } nearest to the next player move
    }.
misreading-three-on-a-square = Letting 3 zombies onto one square
    .truth = At most 2 zombies end on a square.
misreading-blocked-zombies-count = Counting a blocked zombie as one that has moved
    .truth = It is passed over, and the next nearest moves instead.
misreading-no-new-zombies = Forgetting the new zombies
    .truth = At the end of a turn, every tile with no zombie and no pawn gets one.
misreading-new-zombies-beside-pawns = Adding a zombie to a tile that has a pawn
    .truth = Only tiles with no zombie and no pawn get one.
misreading-only-one-new-zombie = Adding just one zombie a turn
    .truth = Every tile with no zombie and no pawn gets its own.

## Expansions

misreading-only-the-towns-helipad = Escaping only from the town's Helipad
    .truth = The Cabin is a way out too, and so is every other helipad.
misreading-ordinary-zombies-in-the-lab = Putting ordinary zombies in the lab
    .truth = The Top Secret Lab gets infected humans.
misreading-ordinary-zombies-in-the-woods = Adding ordinary zombies to the woods
    .truth = An empty tile of the woods gets a dog.
misreading-infected-are-always-tougher = Always needing a { PLUS($house_to_kill, 1) } against the infected
    .truth = A { $house_to_kill } beats them, unless the game has the “Special” option.
misreading-jeep-starts-a-new-move = Counting { PLUS($house_steps, 5) } squares from where you take the jeep
    .truth = It is { PLUS($house_steps, 5) } in all, with those that you have walked already.
misreading-jeep-goes-indoors = Keeping the jeep inside a building
    .truth = You leave it at the door, and lose its 5 squares.
misreading-city-cards-work-anywhere = Playing a “City” card into the mall
    .truth = Those cards do not work on any pawn or square there.
misreading-no-city-cards-from-the-mall = Not playing a “City” card because you are in the mall
    .truth = What counts is where the card acts, not where you stand.
misreading-the-mall-has-no-streets = Allowing no street cards in the mall
    .truth = A corridor counts as a street.
misreading-dog-costs-a-whole-life = Losing a whole life to a dog
    .truth = As in the published game, a miss against a dog costs half a life.
