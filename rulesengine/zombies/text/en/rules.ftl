# A rule's `.title`, its facts, and the `.reason` for what is not the rulebook's own word.

rule-goal =
    .title = The goal
    .how = To win, get to the centre square of the Helipad and roll { SAY("roll", $house_to_take_off) } there to start the helicopter.
    .clear = Before you try to take off, you must beat any zombies on the Helipad's centre square, but not those on the rest of the tile.
    .once = You get one try each turn to start the helicopter, so if you fail you wait for your next turn.
rule-takeoff =
    .title = Trying to take off
    .optional = You do not have to try to take off, so you may wait at the helicopter for a friend.
    .arrival = You may try to take off on the same turn that you reach the Helipad's centre, unless you got there by fleeing.
    .ends = Trying to take off ends your movement, even if the helicopter does not start.
    .no-bullets = You cannot spend bullets to start the helicopter: the die itself has to show { SAY("roll", $house_to_take_off) }.
    .no-cards = Weapons and cards add nothing to the roll that starts the helicopter.
    .reason = The rulebook gives one roll a turn and no more detail. It speaks of bullets only for fights.
rule-winners =
    .title = Who wins
    .aboard = Everyone on any square of the Helipad tile wins when the helicopter takes off, whoever rolled { $house_to_take_off ->
        [6] the 6
       *[other] the die
    }.
    .ends = The game ends as soon as the helicopter takes off, and anyone who is not on its tile loses.
rule-round-cap =
    .title = A limit for bots
    .bots = A game with people has no limit, but one in which every player is a bot stops after { $rounds } rounds, with no winner.
    .reason = Nobody is ever out of this game, so bots that wander about could play for ever.

rule-components =
    .title = The tiles
    .tiles = There are { $tiles } tiles, each of 3 by 3 squares: the Town Square, the Helipad, { $own ->
        [1] named buildings and streets
       *[0] 12 named buildings and 16 streets
    }.
    .streets = { $own ->
        [1] The street tiles have the shapes that your own file of pieces gives them.
       *[0] The street tiles are 4 straights, 4 bends, 4 T-junctions and 4 crossroads, one of them a car park.
    }
    .numbers = The numbers on a named tile show how many zombies, lives and bullets it gets.
    .reason = { $own ->
        [1] The rulebook does not list the tiles. Their shapes and numbers come from your own file of pieces.
       *[0] The rulebook is for people who own the box, so it does not list the tiles. Their shapes and numbers are those that fans have recorded. The doors of the Toy Store and the shape of the Fire Station are uncertain, so those are our best guess.
    }
rule-setup-map =
    .title = The first tiles
    .tiles = To set up, put the Town Square in the middle of the table and a crossroads on each of its 4 sides.
    .zombies = Each of the first 4 crossroads starts with 4 zombies, and the Town Square with none.
rule-setup-crossroads =
    .title = The first zombies
    .which = The first 4 crossroads come from the box, the car park included, which leaves { $pile } tiles for the pile.
    .exits = The zombies of the first crossroads go one on each exit square.
    .reason = The rulebook does not say which squares. One on each exit treats every direction alike.
rule-setup-decks =
    .title = The pile of tiles
    .helipad = The tiles that are not on the table are shuffled into a face-down pile, with the Helipad somewhere among the last 3.
    .expansions = Each expansion that is a zone has its own pile of tiles, with its way out (a helipad or the Cabin) among the last 3.
    .connections = The connection tiles, which lead to the expansions, are shuffled into the top half of the town's pile.
rule-quick =
    .title = The quick game
    .pile = In a quick game the town's pile has only { $quickTiles } tiles, picked at random, plus the Helipad and any connection tiles.
    .same = A quick game changes no other rule, and the expansions' own piles stay whole.
    .reason = The rulebook has no short game. We added one for learning, so that you reach the Helipad sooner.
rule-players =
    .title = Starting the game
    .count = The game is for 3 to 12 players.
    .square = Every pawn starts on the centre square of the Town Square.
    .supplies = Each player starts with { SAY("lives", $house_start_lives) }, { SAY("bullets", $house_start_bullets) } and { SAY("cards", $house_hand_size) }.
    .first = To see who goes first, everyone rolls a die, and the highest starts.
    .tie = If players tie for the highest roll to start, only those players roll again.
    .reason = The rulebook does not say what to do about a tie for who starts.

rule-warm-up =
    .title = The warm-up round
    .only = In the first round a turn is only laying tiles and drawing cards, so no pawn or zombie moves.
rule-turn =
    .title = The phases of a turn
    .phases = A turn has 4 phases, in order: lay tiles, draw cards, move and fight, and last move the zombies and add new ones.
    .no-tiles = When no tiles are left, the game goes on and each turn begins with drawing cards.
rule-sequence =
    .title = One thing at a time
    .turns = Here, one turn ends before the next begins, so nobody lays tiles while the zombies are still moving.
    .tiles = Each tile is laid and stocked before the next one is drawn.
    .rest = The life for resting comes as your movement ends, so the warm-up round gives none.
    .left = The player on your left is the one who played just before you, so turns pass to the right.
    .reason = At a table, the next player lays tiles while you move the zombies, to save time. On a screen it is clearer to see one after the other, and we show a player's name instead of saying “on your left”.
rule-corrections =
    .title = Correcting a followed game
    .enter = When the app follows a real table, enter what a card or a slip has changed as a correction: lives, bullets, a zombie, a pawn, a tile, a counter, a fight's roll or the squares that you can walk.
    .log = Every correction goes in the log, and can be undone.
    .cards = The app deals no cards in a game at a real table: you use those in your box.
    .reason = This is part of the app and not of the rulebook. Our cards are not those of the box, so the app cannot know what yours do.

rule-tiles =
    .title = { $house_tiles_per_turn ->
        [one] One tile
       *[other] { SAY("word.first", $house_tiles_per_turn) } tiles
    } a turn
    .two = In phase 1 of your turn, draw { SAY("tiles", $house_tiles_per_turn) } from the pile and add { $house_tiles_per_turn ->
        [one] it
       *[other] them
    } to the map.
    .piles = With expansions, you choose a pile for each tile: the town's, or that of a zone that is already connected.
rule-tile-fit =
    .title = Making a tile fit
    .beside = A new tile goes side by side with any tile on the map, never apart or only corner to corner.
    .turned = You may turn a tile any way you like before you lay it.
    .streets = Wherever two tiles touch, a street must meet a street, and none may run into a closed side.
rule-tile-joined =
    .title = Join a street
    .street = At least one street of a new tile has to join a street of its own zone that is already on the map.
    .enough = One joined street is enough for a new tile, and its other streets may lead to empty places.
    .reason = A tile that touched only closed sides would fit, but nobody could ever get to it.
rule-tile-gap =
    .title = Gaps come first
    .only = If a gap in the map is the only place where a tile fits, the tile goes there.
rule-tile-gap-meaning =
    .title = What a gap is
    .what = A gap is an empty place with tiles on all 4 sides and a street leading in.
    .must = If your tile can be laid in a gap, you have to lay it in one, even if it fits somewhere else too.
    .option = You can switch off the duty to fill gaps in the options.
    .reason = The rulebook speaks of a tile that fits only in a gap, and does not say what counts as one. This reading keeps holes out of the town.
rule-tile-stuck =
    .title = A tile with no place
    .nowhere = If your tile fits nowhere, put it at the bottom of the pile and draw again, until you get one that can be laid.
    .closes = A tile that fits only where it would close the map goes to the bottom of the pile, and you draw another.
rule-tile-stuck-all =
    .title = Closing the map
    .closing = You may not close the map, which means laying a tile so that none of those still to come would fit anywhere.
    .zones = With expansions, you may not close off a zone that still has tiles to come.
    .way-out = While a pile still has its way out, you can keep drawing from it until that comes up, even if nothing else fits.
    .aside = When no open pile has a tile that can be laid, all the remaining tiles go back in the box.
    .reason = The rulebook does not say what happens when no tile will do. This way every game can be won, and nobody draws for ever.
rule-helipad-replace =
    .title = The Helipad is always laid
    .replaces = If the Helipad cannot be laid, it replaces a tile on the map instead of going to the bottom of the pile.
    .cleared = A tile that the Helipad replaces leaves the map with its zombies and counters.
    .pawn = Anyone standing on a tile that the Helipad replaces moves to a neighbouring tile of their choice.
rule-helipad-limits =
    .title = What the Helipad may replace
    .which = The Helipad never replaces the Town Square, and it replaces one of the first 4 crossroads only if nothing else will do.
    .fits = When the Helipad replaces a tile, it has to fit the tiles around it, so that nobody is cut off.
    .closes = The Helipad also replaces a tile when every free place that it fits would close the map.
    .square = A pawn that has to make way for the Helipad goes to the nearest street square of a tile that joins it.
    .zone = A way out replaces only a tile of its own zone, and closes off another zone only if nothing else will do.
    .connection = A way out never replaces a connection.
    .aside = If an expansion's way out cannot be laid and has nothing to replace, it goes back in the box.
    .reason = The rulebook sets no limits, and without them part of the town could become impossible to reach.
rule-stock-counters =
    .title = Stocking a tile
    .who = The player before you puts the zombies and counters on the tiles that you lay.
    .indoors = Only named buildings get lives and bullets, as counters that go indoors, as many as the tile shows.
    .hidden = Counters are mixed and put face down, so nobody knows which is a life and which a bullet.
    .one = Only one counter goes on each square, though a zombie may stand on it.
rule-stock-zombies =
    .title = Zombies on a new tile
    .street = A new street tile gets one zombie for each of its exits, on its street squares.
    .open = A new tile of open ground, such as the car park, gets 4 zombies.
    .named = A new named tile gets the number of zombies that it shows, inside its building.
    .one = When you stock a new tile, put only one zombie on each square.
rule-stock-overflow =
    .title = When there is no room
    .outside = What does not fit indoors goes on the tile's other squares where you can walk, and anything more is left out.
    .supply = Zombies and counters never run out, however many are on the map already.
    .suggested = The app suggests the squares for a new tile's pieces, and whoever stocks the tile may change them.
    .reason = The rulebook does not say what to do with a full building or an empty box. The Helipad, for one, has zombies and no indoors.

rule-cards-draw =
    .title = Drawing cards
    .three = In phase 2 of your turn, draw until you have { SAY("cards", $house_hand_size) } in your hand.
    .once = You draw only once a turn, so a card that you play later is not replaced until your next turn.
    .items = Items on the table do not count { $house_hand_size ->
        [one] as the one card of your hand
       *[other] among the { $house_hand_size } cards of your hand
    }.
    .deck = With expansions, you choose which deck each of your cards comes from.
rule-cards-play =
    .title = Cards at any time
    .any-time = Anyone may play a card at any time, in their own turn or someone else's.
    .after-roll = You may play a card in the middle of a fight, after seeing the roll and before its result.
    .no-limit = There is no limit on how many cards you play in a turn.
    .discard = You may discard a card that you do not want at any time.
rule-cards-trade =
    .title = Trading
    .hand = You may trade cards from your hand with any player at any time, however far apart you are.
    .item = To trade an item that is on the table, both pawns have to be on the same square.
    .supplies = Bullets and lives cannot be given away, lent or traded.
    .reason = The rulebook allows trading cards and items, and says nothing of passing bullets or lives.
rule-cards-target =
    .title = Cards for rivals
    .rival = A card that is aimed at a rival cannot be played on yourself.
rule-cards-reshuffle =
    .title = A new deck
    .shuffle = When a deck of cards runs out, shuffle its discards to make a new one.
    .discards = Played and discarded cards go on a discard pile, and each expansion's deck has its own.
    .short = If the deck and its discards have too few cards to fill your hand, draw what there is.
    .reason = The rulebook does not say what to do when there are no discards either.
rule-card-limits =
    .title = One weapon, one for one
    .weapon = Weapons do not add up: only one counts for a roll, and the app uses your best.
    .one-for-one = A trade is always one card or item for one, never two for one or a gift.
    .agree = A trade happens only if both players agree, so you can always say no.
    .reason = The rulebook lists weapons as adding 1 or 2, never more, and does not say how a trade is made.
rule-cards =
    .title = Our cards
    .deck = The town's deck has { $cards } cards of { $kinds } kinds{ $own ->
        [1] , as your own file of pieces lists them.
       *[0] , and they are not those of the published box.
    }
    .item = You can put an item on the table only while you are inside the building that its card names.
    .stays = An item stays on your table, wherever you go, until you use it or lose it.
    .once = A card that is not an item acts once and is discarded.
    .reach = A card that is aimed at a square reaches { $reach } steps from your pawn.
    .useless = You cannot play a card that has nothing to act on.
    .reason = The rulebook lists no cards, and many of the published ones need rules that it dropped. So we designed this deck, and one for each expansion. They are neither Hichōkei's nor the publisher's{ $own ->
        [1] , and your own file may have changed or added some.
       *[0] .
    }

rule-move =
    .title = Walking
    .seven = In phase 3 of your turn, you may walk up to { SAY("squares", $house_steps) }, changing direction as you like.
    .no-die = No die is rolled to move: you have the same { SAY("squares", $house_steps) } every turn.
    .diagonal = Pawns and zombies move up, down, left or right, never diagonally.
    .fewer = You may stop before you have used all your squares, or not move at all.
    .share = Several pawns can share a square.
    .pass = Other pawns never block you, so you may walk through their squares.
rule-terrain =
    .title = Streets and doors
    .where = You can walk only on streets, on open ground and on the squares inside named buildings.
    .door = You go into and out of a building only by a door, never through a wall.
    .unnamed = Nobody can go into a building that has no name.
    .zombies = Zombies do go into and out of buildings, by the doors, and walk only where pawns can.
rule-exits =
    .title = From tile to tile
    .middle = Outside the woods, you cross from tile to tile only in the middle of a side, where streets meet, even on the car park and the Helipad.
    .buildings = A building never connects to the next tile: its squares and its doors lead only to its own.
    .reason = The rulebook relies on the drawings on the tiles. This makes it the same for all of them.
rule-fight =
    .title = Fighting
    .roll = To fight a zombie, roll one die: a { SAY("faces", $house_to_kill) } beats it.
    .forced = If you enter a square with a zombie, you have to stop and fight, and cannot slip past.
    .start = If you begin your move on a square with a zombie, you have to fight before you can walk.
    .two = If there are two zombies on your square, fight them one at a time, with a roll for each.
    .walk-on = Once your square is clear, you may walk on with the squares that you had left, and fight again.
    .range = You fight only zombies on your own square, so you cannot shoot one from a distance or from beside it.
rule-no-duels =
    .title = No fights between players
    .never = Players never fight or shoot each other, even on the same square: you only fight zombies.
rule-fight-later =
    .title = A zombie waits for you
    .waits = If you end up with a zombie on your square when it is not your turn, nothing happens until you fight it in your own phase 3.
rule-bullets =
    .title = Bullets
    .add = Each bullet that you spend in a fight adds 1 to your roll, and you may spend as many as it takes to win.
    .after = You decide whether to spend bullets after seeing your roll.
    .optional = You do not need bullets to fight, and you may keep yours and lose a life instead.
    .only-fights = Bullets change no roll but your own in a fight, and are spent on nothing else.
    .reason = The rulebook speaks of bullets only for fights, and gives them no other use.
rule-weapons =
    .title = Weapons
    .add = A weapon on your table adds { $own ->
        [1] its amount
       *[0] 1 or 2
    } to your roll in a fight, as its card says.
    .bullets = You may add bullets on top of a weapon in the same roll.
    .lasts = A weapon counts in every fight, uses no bullets and never wears out.
    .reason = The rulebook says what weapons add, but lists no cards. Ours last for as long as they are on the table.
rule-miss =
    .title = Missing
    .life = If your total against a zombie is under { $house_to_kill } and you do not make it up with bullets, you lose 1 life.
    .again = After losing a life in a fight, you roll again or flee, because the zombie is still there.
rule-flee =
    .title = Fleeing
    .back = To flee from a fight, go back to the square that you came from.
    .unmoved = If you had not moved yet this turn, you may flee in any direction.
rule-flee-limits =
    .title = When you can flee
    .after-miss = You can flee only after rolling and missing, once the miss has cost you a life (or half, against a dog).
    .free = You cannot flee to a square with a zombie, so if there is no other you have to roll again.
    .ends = Fleeing takes you just one square, and ends your movement.
    .counter = If you flee to a square with a counter, you take it.
    .reason = The rulebook offers fleeing after a miss, and does not say where it stops. If you could run on, zombies would never hold anyone up.
rule-death =
    .title = Out of lives
    .restart = When you have no lives left, you are not out: go back to the Town Square with { SAY("lives", $house_start_lives) } and { SAY("bullets", $house_start_bullets) }.
    .cards = When you lose your last life, discard all your cards and draw { $house_hand_size ->
        [one] a new one
       *[other] { $house_hand_size } new ones
    }.
rule-death-turn =
    .title = Starting again
    .items = When you lose your last life, the items on your table are discarded too, weapons included.
    .ends = Losing your last life ends your movement, but the zombies still move that turn.
    .zombie = If there is a zombie on the square where you start again, you fight it next turn.
    .too-late = No card can save you once your last life is lost.
    .reason = The rulebook does not say how that turn ends, or whether items count among your cards.
rule-counters =
    .title = Picking up counters
    .take = When you are on a square with a counter and no zombie, you take the counter, which is a life or a bullet.
    .guarded = If there are zombies on a counter, you have to beat them before you can take it.
    .free = Picking up a counter is automatic and costs no movement, so you may collect several in a turn.
rule-counter-cap =
    .title = Too much to carry
    .lives = You can have at most { SAY("lives", $house_most_lives) }.
    .bullets = You can hold at most { SAY("bullets", $house_most_bullets) }.
    .left = A counter that would take you over your limit stays face up on its square, for whoever comes next.
    .half = With { PLUS($house_most_lives, -0.5) } lives you cannot pick up a life counter.
rule-rest =
    .title = Resting
    .life = If you go through your turn without a fight, you rest and gain 1 life.
    .walk = You may walk and still rest: there is no need to stand still.
    .fought = Any fight in your turn costs you the life for resting, even one that you win.
    .limit = Resting takes you up to { SAY("lives", $house_most_lives) } and no further, so { PLUS($house_most_lives, -0.5) } becomes { $house_most_lives }.

rule-chase =
    .title = The chase
    .three = In phase 4, you move only { $house_chasers ->
        [one] the zombie that is
       *[other] the { $house_chasers } zombies that are
    } nearest to the next player, towards that player's pawn.
    .step = Each zombie in the chase moves just 1 square, and no die is rolled for it.
    .two = At most 2 zombies can end up on one square.
    .counters = When a zombie moves off a counter, the counter stays where it is.
rule-chase-nearest =
    .title = Which are nearest
    .walking = To see which zombies are nearest, count the squares that each would have to walk, not a straight line.
    .different = { $house_chasers ->
        [one] Just one zombie moves, the nearest that can, and it moves only once.
       *[other] { SAY("word.first", $house_chasers) } different zombies move, the nearest first, and none moves twice.
    }
    .skip = Skip a zombie that cannot get closer, because it is already on that player's square or two others block it, and move the next.
    .ties = If zombies are equally near, or one has two equally good steps, the player whose turn it is chooses.
    .reason = The rulebook does not say how to measure, or who settles a tie. A zombie behind a wall may look close and have a long way to go.
rule-repopulate =
    .title = New zombies
    .empty = After the chase, put a new zombie on the centre square of every tile that has no zombie and no pawn.
    .occupied = No new zombie appears on a tile while a pawn or a zombie is on any of its squares.
    .everywhere = Even the Town Square, the Helipad and tiles whose centre is indoors get a new zombie when they are empty.

rule-zones =
    .title = Zones and connections
    .connection = Each expansion but the underground is its own zone, reached only by its connection tile: the Front Gate, the mall's Front Door, the Bridge or the School Entrance.
    .streets = Streets of different zones never join except at a connection tile, though their closed sides may touch.
    .draw = You can draw tiles from an expansion's pile only once its connection is on the map.
rule-other-exits =
    .title = More ways out
    .helipads = The army base, the mall and the campus each have a helipad, which works just like the town's.
    .first = The first escape, by any way out, ends the game for everyone.
    .ends = A connection tile joins the town at one end, and its expansion grows from the other.
    .reason = The rulebook hides a way out in each pile, and does not say which way round a connection goes. The records give no numbers for these helipads, so our own pieces give each as many zombies as the town's.
rule-expansion-cards =
    .title = Choosing a deck
    .first = Your first { $house_hand_size ->
        [one] card comes
       *[other] { $house_hand_size } cards come
    } from the town's deck, even with expansions.
    .open = After the deal you draw one card at a time from any deck, even one whose zone is not on the map yet.
    .anywhere = An expansion's cards work outside its own zone too.
    .reason = The rulebook lets you choose a deck when you draw, but the first cards are dealt. An expansion's few cards would not go round a big table.
rule-infected =
    .title = Infected and dogs
    .tough = The lab's infected and the dogs of the woods are tougher only with the option “Special”, in which it takes a { PLUS($house_to_kill, 1) } to beat one.
    .fast = With the option “Special”, infected and dogs move 2 squares in a chase, or 1 if there is no room.
    .through = An infected or a dog that moves 2 squares may run through a full square.
    .usual = Without the option “Special”, infected and dogs are like any zombie: a { $house_to_kill } beats them, and they move 1 square.
    .reason = The fan rulebook treats them like any zombie. In the published game they are tougher and faster, so that is an option here. How they get past a crowd is our ruling.
rule-mixed-foes =
    .title = Two kinds on a square
    .fight = When two kinds of zombie share a square, you first fight the one that got there first, or the ordinary zombie if they came together.
    .cards = A card that moves or removes a zombie, on a square with two kinds, acts on the one that you would fight first.
    .reason = The rulebook does not give an order, and a dog's bite costs less than a zombie's.
rule-left-out =
    .title = What is left out
    .unused = The published expansions' air ducts, upper floor of the mall, book pages, guts, subway and sewers are not used here, so their tiles are ordinary streets and buildings.
    .reason = The fan rulebook has no rules for any of them.
