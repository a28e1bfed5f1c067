# A rule's statement, its `.title`, and the `.reason` for what is not the rulebook's own word.

rule-goal = Get to the centre square of the Helipad, beat any zombies on that square, and roll a 6 to start the helicopter. You get one try each turn.
    .title = The goal
rule-takeoff = You do not have to try. You may try on the turn that you arrive, unless you got there by fleeing. Trying ends your movement, and nothing adds to that die: not bullets, weapons or cards.
    .title = Trying to take off
    .reason = The rulebook gives one roll a turn and no more detail. It speaks of bullets only for fights.
rule-winners = When the helicopter takes off, the game ends. Everyone who is on any square of the Helipad tile wins, whoever rolled the 6.
    .title = Who wins
rule-round-cap = A game in which every player is a bot stops after { $rounds } rounds, with no winner. A game with people has no limit.
    .title = A limit for bots
    .reason = Nobody is ever out of this game, so bots that wander about could play for ever.

rule-components = { $own ->
        [1] There are { $tiles } tiles, each of 3 by 3 squares: the Town Square, the Helipad, named buildings and streets. A named tile shows how many zombies, lives and bullets it gets.
       *[0] There are { $tiles } tiles, each of 3 by 3 squares: the Town Square, the Helipad, 12 named buildings and 16 streets (4 straight, 4 bends, 4 T-junctions and 4 crossroads, one of them a car park). A named tile shows how many zombies, lives and bullets it gets.
    }
    .title = The tiles
    .reason = { $own ->
        [1] The rulebook does not list the tiles. Their shapes and numbers come from your own file of pieces.
       *[0] The rulebook is for people who own the box, so it does not list the tiles. Their shapes and numbers are those that fans have recorded. The doors of the Toy Store and the shape of the Fire Station are uncertain, so those are our best guess.
    }
rule-setup-map = Put the Town Square in the middle of the table and a crossroads on each of its 4 sides. Put 4 zombies on each crossroads.
    .title = The first tiles
rule-setup-crossroads = Use 4 of the box's crossroads, the car park included, with a zombie on each exit square. That leaves { $pile } tiles.
    .title = The first zombies
    .reason = The rulebook does not say which squares. One on each exit treats every direction alike.
rule-setup-decks = Shuffle the other tiles into a face-down pile, with the Helipad somewhere among the last 3. Each expansion that is a zone has a pile of its own, with its way out (a helipad or the Cabin) among the last 3. The connection tiles, which lead to those zones, go in the top half of the town's pile.
    .title = The pile of tiles
rule-quick = In a quick game the pile has only { $quickTiles } tiles, picked at random, the Helipad and any connection tiles. The expansions' own piles stay whole, and all the other rules stay the same.
    .title = The quick game
    .reason = The rulebook has no short game. We added one for learning, so that you reach the Helipad sooner.
rule-players = The game is for 3 to 12 players. Each starts in the centre of the Town Square with 3 lives, 3 bullets and 3 cards. Everyone rolls a die, and the highest starts. If there is a tie, those players roll again.
    .title = Starting the game

rule-warm-up = In the first round, a turn is only laying tiles and drawing cards. Pawns and zombies stay where they are.
    .title = The warm-up round
rule-turn = A turn has 4 phases. First, lay tiles. Second, draw cards. Third, move and fight. Fourth, move the zombies and add new ones. When no tiles are left, skip the first phase.
    .title = The phases of a turn
rule-sequence = Here, one turn ends before the next begins, and each tile is laid and stocked before the next is drawn. Resting comes as movement ends, so the warm-up round gives none. When the rulebook speaks of the player on your left, that is the one who played just before you, and we show their name.
    .title = One thing at a time
    .reason = At a table, the next player lays tiles while you move the zombies, to save time. On a screen it is clearer to see one after the other.
rule-corrections = When the app follows a game at a real table, it deals no cards: you use those in your box. Enter what a card or a slip has changed as a correction: lives, bullets, a zombie, a pawn, a fight's roll or the squares that you can walk. It goes in the log, and can be undone.
    .title = Correcting a followed game
    .reason = This is part of the app and not of the rulebook. Our cards are not those of the box, so the app cannot know what yours do.

rule-tiles = In phase 1, draw 2 tiles from the pile and add them to the map. With expansions, choose a pile for each tile: the town's, or that of a zone that is already connected.
    .title = Two tiles a turn
rule-tile-fit = Lay the tile beside one that is on the map, turned any way you like. Wherever two tiles touch, a street must meet a street, and none may run into a closed side.
    .title = Making a tile fit
rule-tile-joined = At least one street of the new tile has to join a street that is already on the map, in its own zone. In the woods, an open side counts as a street.
    .title = Join a street
    .reason = A tile that touched only closed sides would fit, but nobody could ever get to it.
rule-tile-gap = If a gap in the map is the only place where a tile fits, it goes there.
    .title = Gaps come first
rule-tile-gap-meaning = A gap is an empty place with tiles on all 4 sides and a street leading in. If your tile can be laid in a gap, you have to lay it in one. You can switch this off in the options.
    .title = What a gap is
    .reason = The rulebook speaks of a tile that fits only in a gap, and does not say what counts as one. This reading keeps holes out of the town.
rule-tile-stuck = If your tile fits nowhere, or only where it would close the map, put it at the bottom of the pile and draw another. Repeat until you get one that can be laid.
    .title = A tile with no place
rule-tile-stuck-all = A tile closes the map if none of the tiles still to come would then fit anywhere. You may not lay it like that. With expansions, you may not close off any zone either. While a pile still has its way out, you can draw from it until that comes up. When no open pile has a tile that can be laid, all the rest go back in the box.
    .title = Closing the map
    .reason = The rulebook does not say what happens when no tile will do. This way every game can be won, and nobody draws for ever.
rule-helipad-replace = If the Helipad cannot be laid, it does not go to the bottom of the pile. It replaces a tile on the map, which leaves with its zombies and counters. Anyone who was standing there moves to a neighbouring tile of their choice.
    .title = The Helipad is always laid
rule-helipad-limits = The Helipad also replaces a tile when every place that it fits would close the map. It has to fit the tiles around it, so that nobody is cut off. It never replaces the Town Square, and it replaces one of the first 4 crossroads only if nothing else will do. A pawn that has to leave goes to the nearest street square of a tile that joins it. A way out replaces only a tile of its own zone, and never a connection. It closes off another zone only if nothing else will do. If an expansion's way out has nothing to replace, it goes back in the box.
    .title = What the Helipad may replace
    .reason = The rulebook sets no limits, and without them part of the town could become impossible to reach.
rule-stock-counters = The player before you stocks the tiles that you lay. A named building gets the lives and bullets that it shows, as counters. They are mixed and put indoors face down, one to a square, so nobody knows which is which. A zombie may stand on a counter.
    .title = Stocking a tile
rule-stock-zombies = A street tile gets a zombie for each exit, on its street squares. Open ground, such as the car park, gets 4. A named tile gets the number that it shows, indoors. Put only one on each square.
    .title = Zombies on a new tile
rule-stock-overflow = What does not fit indoors goes on the tile's other squares where you can walk, and anything more is left out. Zombies and counters never run out. The app suggests the squares, and whoever stocks the tile may change them.
    .title = When there is no room
    .reason = The rulebook does not say what to do with a full building or an empty box. The Helipad, for one, has zombies and no indoors.

rule-cards-draw = Once a turn, in phase 2, draw until you have 3 cards in your hand. Items on the table do not count. With expansions, you choose the deck for each card.
    .title = Drawing cards
rule-cards-play = Anyone may play or discard a card at any time, in their own turn or someone else's. That includes the moment between a fight's roll and its result.
    .title = Cards at any time
rule-cards-trade = You may trade cards from your hand with any player at any time. To trade an item that is on the table, you both have to be on the same square.
    .title = Trading
rule-cards-target = A card that is aimed at a rival cannot be played on yourself.
    .title = Cards for rivals
rule-cards-reshuffle = Played and discarded cards go on the discard pile. When the deck runs out, shuffle the discards to make a new one. If there are none, draw what there is. Each expansion's deck has discards of its own.
    .title = A new deck
rule-card-limits = Only one weapon counts for a roll, and the app uses your best. A trade is one card or item for one, and both players have to agree.
    .title = One weapon, one for one
    .reason = The rulebook lists weapons as adding 1 or 2, never more, and does not say how a trade is made.
rule-cards = The town's deck has { $cards } cards of { $kinds } kinds. An item goes on the table while you are inside its building, and stays until you use or lose it. Any other card acts once and is discarded. A card that is aimed at a square reaches { $reach } steps from your pawn. You cannot play a card that has nothing to act on.
    .title = Our cards
    .reason = The rulebook lists no cards, and many of the published ones need rules that it dropped. So we designed this deck, and one for each expansion. They are neither Hichōkei's nor the publisher's.

rule-move = In phase 3, walk up to 7 squares: up, down, left or right, never diagonally. You may stop sooner, or not move at all. Several pawns can share a square.
    .title = Walking
rule-terrain = You can walk on streets, on open ground and on the squares inside named buildings. You go into and out of a building only by a door. Nobody enters a building with no name. Zombies follow the same rules.
    .title = Streets and doors
rule-exits = You cross from one tile to the next only in the middle of a side, where the streets meet, even on the car park and the Helipad. Only the woods are crossed anywhere. A building's squares connect only within its own tile, and its doors open onto that tile.
    .title = From tile to tile
    .reason = The rulebook relies on the drawings on the tiles. This makes it the same for all of them.
rule-fight = If you enter a square with a zombie, or begin your move on one, you have to fight. Roll a die: 4, 5 or 6 beats the zombie. If there are two, fight them one at a time. When the square is clear, you may walk on.
    .title = Fighting
rule-no-duels = Players never fight each other, even on the same square. You only fight zombies.
    .title = No fights between players
rule-fight-later = If you end up with a zombie on your square when it is not your turn, nothing happens yet. You fight it in your own phase 3.
    .title = A zombie waits for you
rule-bullets = After seeing your roll in a fight, you may spend bullets to turn a miss into a win. Each one adds 1. You can hold at most 10.
    .title = Bullets
rule-weapons = A weapon on your table adds 1 or 2 to your roll in a fight, as its card says.
    .title = Weapons
rule-miss = If your total is under 4 and you do not make it up with bullets, you lose 1 life (only half against a dog). Then you roll again or flee.
    .title = Missing
rule-flee = To flee from a fight, go back to the square that you came from. If you had not moved yet this turn, you may flee in any direction.
    .title = Fleeing
rule-flee-limits = You can flee only after a miss, once it has cost you a life (or half a life, against a dog). You go one square, and it must have no zombie. That ends your movement. If there is a counter there, you take it.
    .title = When you can flee
    .reason = The rulebook offers fleeing after a miss, and does not say where it stops. If you could run on, zombies would never hold anyone up.
rule-death = When you have no lives left, go back to the Town Square with 3 lives and 3 bullets. Discard all your cards and draw 3 new ones.
    .title = Out of lives
rule-death-turn = The items on your table are discarded too, and you lose any jeep. Your movement ends, but the zombies still move. If there is a zombie on your new square, you fight it next turn. No card can save you once the last life is lost.
    .title = Starting again
    .reason = The rulebook does not say how that turn ends, or whether items count among your cards.
rule-counters = When you are on a square with a counter and no zombie, you take the counter: it is a life or a bullet. If there are zombies on it, beat them first.
    .title = Picking up counters
rule-counter-cap = You can have at most 5 lives and 10 bullets. If a counter would take you over that, leave it face up on its square. So with 4.5 lives you cannot pick up another.
    .title = Too much to carry
rule-rest = If you go through your turn without a fight, you gain 1 life as your movement ends, up to 5. You may walk and still rest. With 4.5 lives, you go up to 5.
    .title = Resting

rule-chase = In phase 4, the 3 zombies that are nearest to the next player each move 1 square towards them. At most 2 zombies can end on one square. Counters stay where they are.
    .title = The chase
rule-chase-nearest = Count the squares that a zombie would have to walk. Three different zombies move, the nearest first. Skip any that cannot get closer, because it is already on that player's square or two others block it. If zombies or steps are tied, the player whose turn it is chooses.
    .title = Which are nearest
    .reason = The rulebook does not say how to measure, or who settles a tie. A zombie behind a wall may look close and have a long way to go.
rule-repopulate = After the chase, put a zombie on the centre square of every tile that has no zombie and no pawn. That includes the Town Square, the Helipad and centres that are indoors.
    .title = New zombies

rule-zones = Each expansion but the underground is a zone of its own. It meets the town only through its connection tile: the Front Gate, the mall's Front Door, the Bridge or the School Entrance. Streets of different zones never join anywhere else, though closed sides may touch. You can draw from an expansion's pile once its connection is on the map.
    .title = Zones and connections
rule-other-exits = A connection tile joins the town at one end, and its expansion grows from the other. The army base, the mall and the campus each have a helipad, which works just like the town's. The first escape, by any way out, ends the game.
    .title = More ways out
    .reason = The rulebook hides a way out in each pile, and does not say which way round a connection goes. The records give no numbers for these helipads, so we give each as many zombies as the town's.
rule-expansion-cards = Your first 3 cards come from the town's deck. After that you draw one card at a time, and choose its deck. Every deck is open from the start, and its cards work outside its own zone too.
    .title = Choosing a deck
    .reason = The rulebook lets you choose a deck when you draw, but the first cards are dealt. An expansion's few cards would not go round a big table.
rule-infected = The lab's infected and the dogs of the woods are zombies: a 4 beats them, and they move 1 square. If you choose “Special” in the options, it takes a 5, and in a chase they move 2 squares, or 1 if there is no room. When they move 2, they may run through a full square.
    .title = Infected and dogs
    .reason = The fan rulebook treats them like any zombie. In the published game they are tougher and faster, so that is an option here. How they get past a crowd is our ruling.
rule-mixed-foes = When two kinds of zombie share a square, you fight the one that got there first, or the ordinary zombie if they came together. Cards that move or remove a zombie follow the same order.
    .title = Two kinds on a square
    .reason = The rulebook does not give an order, and a dog's bite costs less than a zombie's.
rule-left-out = The published expansions have air ducts, an upper floor in the mall, pages of a book, guts, a subway and sewers. None of that is used here. Their tiles are ordinary streets and buildings.
    .title = What is left out
    .reason = The fan rulebook has no rules for any of them.
