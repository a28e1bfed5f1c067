# Each message says what happened, and its `.why` says why.

## Setup

# Overrides the shared text.
opening = Your goal is to leave town on the helicopter.
    .why = The map is built from square tiles as you play, and the Helipad is one of the last. Reach its centre and roll { SAY("roll", $house_to_take_off) } to take off. Everyone on that tile wins. These are Hichōkei's fan rules; any cards on the screen are our own.
set-up = The Town Square goes in the middle, with a crossroads on each side. Each crossroads gets 4 zombies.
    .why = These are the first 5 tiles. Each tile is 3 by 3 squares, and pieces stand on the squares. One of the crossroads is a car park, where you can walk on all 9.
why-connections = { $connections ->
    [0] {""}
    [one] The tile that leads to the expansion is somewhere in the top half of the pile.
   *[other] The { $connections } tiles that lead to the expansions are somewhere in the top half of the pile.
}
stack-tiles = { $connections ->
        [0] The other { $count } tiles are shuffled into a face-down pile.
       *[other] The town's pile is shuffled: { $count } tiles, face down.
    }
    .why = The Helipad is hidden among the last 3, so the way out appears only when the town is nearly built. { why-connections }
stack-fewer-tiles = { $connections ->
        [0] For a quick game, only { $count } tiles and the Helipad are shuffled into a face-down pile.
       *[other] For a quick game, the town's pile has only { $count } tiles, the Helipad and the way into each expansion.
    }
    .why = The rest of the town stays in the box, so it will be small. The Helipad is hidden among the last 3 of the pile. { why-connections }
seat-players = { $names } put their pawns in the centre of the Town Square.
    .why = Everyone starts with { n-lives } (the hearts) and { n-bullets }. Missing in a fight costs a life, and bullets help you to win.
deal = { $who } is dealt { QUOTED($cards) }.
    .why = Everyone starts with { SAY("cards", $house_hand_size) }, kept secret from the others. Some help you, some hinder a rival and some add or move zombies.
deal-covered = { $who } is dealt { n-cards }.
    .why = Everyone starts with { SAY("cards", $house_hand_size) }. Only their owner may look at { $house_hand_size ->
        [one] it
       *[other] them
    }.
start-tie = { $names } tie for the highest roll, with a { $face }.
    .why = The highest roll starts the game, so only those who tied roll again.
starts = { $who } rolls the highest, a { $face }, and will start.
    .why = Turns then go round the table: { $next } is next.

## Turns

warm-up = { $who } begins a warm-up turn.
    .why = In the first round you only lay tiles and fill your hand. Nobody moves yet, and neither do the zombies.
turn = { $who } begins a turn.
    .why = { $tiles ->
        [0] No tiles are left, so a turn is now: fill your hand, move and fight, and then move the zombies.
       *[other] A turn has 4 phases: lay tiles, fill your hand, move and fight, and then move the zombies.
    }
called-off = The game is called off after { $rounds } rounds.
    .why = Nobody has taken off, and bots could go on for ever. A game with people in it has no limit.

## Tiles

draw-tile = { $piles ->
        [one] { $who } draws a tile: { the-tile }.
       *[other] { $who } draws from { NAME($zone, form: "of") } pile: { the-tile }.
    }
    .why = { $left ->
        [0] This is the last tile of the pile.
       *[other] { $house_tiles_per_turn ->
            [one] This is the turn's only tile.
           *[other] This is the { SAY("nth", $nth) } of the turn's { $house_tiles_per_turn } tiles.
        } Tiles left in the pile: { $left }.
    }
lay = { $who } adds { the-tile } to the map.
    .why = { $ways ->
        [open] { $joins ->
            [one] It joins { the-zone } on 1 side.
           *[other] It joins { the-zone } on { $joins } sides.
        } Open ground has no streets to match, and it may touch a closed side.
        [corridors] { $joins ->
            [one] It joins 1 corridor of { the-zone }.
           *[other] It joins { $joins } corridors of { the-zone }.
        } Corridors are its streets: corridor meets corridor, and closed side meets closed side.
       *[streets] { $joins ->
            [one] It joins 1 street of { the-zone }.
           *[other] It joins { $joins } streets of { the-zone }.
        } Wherever it touches another tile, street meets street and closed side meets closed side.
    }
open-zone = The way to { the-zone } is open!
    .why = From now on, anyone may draw from { NAME($zone, form: "of") } pile of { $count } tiles. They grow from the far end of { the-tile }, and meet the town's streets nowhere else.
lay-in-gap = { $who } fills a gap with { the-tile }.
    .why = That place had tiles on all 4 sides. When a tile fits such a gap, it has to go there and nowhere else.
tile-stuck = { $who } puts { the-tile } at the bottom of the pile.
    .why = { $closes ->
        [1] Wherever it fits, it would close the map and leave no place for the other tiles.
       *[0] It fits nowhere, whichever way it is turned.
    } So { $who } draws another.
tiles-aside = { $count ->
        [one] The last tile goes back in the box.
       *[other] The last { $count } tiles go back in the box.
    }
    .why = Nothing that was left to draw could be laid anywhere.
tiles-done = The map is finished, with { $count } tiles.
    .why = No tiles are left, so from now on turns skip the tile phase.
replace = { $who } takes { NAME($old, form: "the") } off the map and puts { the-tile } there.
    .why = There was no free place for it, and a way out never goes to the bottom of the pile. The old tile leaves with its zombies and counters.
way-out-aside = { $who } puts { the-tile } back in the box.
    .why = There is no free place for it, and no tile of { the-zone } that it could replace. There is always the town's Helipad.
step-aside = { $who } steps across to { the-tile }.
    .why = The tile under that pawn was replaced, so its owner picks a neighbouring tile to go to.
stocks-for = { $who } does this, as the player before { $layer }.
stock-road = { $who } puts { n-zombies } on the new tile.
    .why = { $ways ->
        [corridors] A corridor tile gets { a-foe } for each exit, and this one has { $exits }.
       *[streets] A street tile gets { a-foe } for each exit, and this one has { $exits }.
    } { stocks-for }
stock-open = { $who } puts { n-zombies } on the new tile.
    .why = Open ground always gets 4, one to a square. { stocks-for }
stock-named = { $counters ->
        [0] { $zombies ->
            [0] { $who } has nothing to put on { the-tile }.
           *[other] { $who } puts { n-zombies } on { the-tile }.
        }
        [one] { $who } puts { n-zombies } and 1 face-down counter in { the-tile }.
       *[other] { $zombies ->
            [0] { $who } puts { $counters } face-down counters in { the-tile }, and no zombies.
           *[other] { $who } puts { n-zombies } and { $counters } face-down counters in { the-tile }.
        }
    }
    .why = { $counters ->
        [0] A named tile says how many { foes } it gets, one to a square.
       *[other] { $lives ->
            [0] The tile asks for { n-zombies } and { n-bullets }. Each counter is a bullet.
           *[other] { $bullets ->
                [0] { $zombies ->
                    [0] The tile asks only for { n-lives }. Each counter is a life.
                   *[other] The tile asks for { n-zombies } and { n-lives }. Each counter is a life.
                }
               *[other] The tile asks for { n-zombies }, { n-lives } and { n-bullets }. Each counter hides a life or a bullet.
            }
        }
    } { stocks-for }

## Drawing, discarding and trading cards

the-deck = { NAME($deck, form: "of") } deck
draw-cards = { $decks ->
        [one] { $who } draws { QUOTED($cards) }.
       *[other] { $who } draws { QUOTED($cards) } from { the-deck }.
    }
    .why = Once a turn, you draw until you have { SAY("cards", $house_hand_size) } in your hand. Items on the table do not count.
draw-cards-covered = { $decks ->
        [one] { $who } draws { n-cards }.
       *[other] { $who } draws { n-cards } from { the-deck }.
    }
    .why = { draw-cards.why }
redraw = { $decks ->
        [one] { $who } starts again with { QUOTED($cards) }.
       *[other] { draw-cards }
    }
    .why = After losing your last life, you draw { SAY("new-cards", $house_hand_size) }.
redraw-covered = { $decks ->
        [one] { $who } starts again with { n-cards }.
       *[other] { draw-cards-covered }
    }
    .why = { redraw.why }
reshuffle = { $decks ->
        [one] The discards are shuffled into a new deck of { n-cards }.
       *[other] The discards of { the-deck } are shuffled, and it has { n-cards } again.
    }
    .why = The deck had run out, and there are still cards to draw.
discard = { $zone ->
        [table] { $who } discards the item { QUOTED($card) }.
       *[hand] { $who } discards { QUOTED($card) }.
    }
    .why = Anyone may discard at any time. With fewer cards in your hand, you draw more in your card phase.
offer = { $who } offers { QUOTED($card) } to { $other }.
    .why = { offer-covered.why }
offer-covered = { $who } offers a trade to { $other }.
    .why = A trade is one card for one. Now { $other } may offer something back, or say no.
offer-back = In return, { $who } offers { QUOTED($card) } to { $other }.
    .why = { offer-back-covered.why }
offer-back-covered = { $who } offers { $other } something in return.
    .why = Both have to agree, so { $other } has the last word.
trade = { $who } gives { QUOTED($given) } to { $other } and gets { QUOTED($taken) }.
    .why = { trade-covered.why }
trade-covered = { $who } and { $other } trade one card for another.
    .why = They both agreed. Cards in the hand can be traded from anywhere, but items on the table only on the same square.
trade-declined = { $who } says no to the trade with { $other }.
    .why = A trade happens only if both players agree, so each keeps their cards.
trade-off = The trade between { $who } and { $other } is off.
    .why = Something changed while they were deciding, and what was offered can no longer be traded.

## Playing cards

item = { $who } puts { QUOTED($card) } on the table.
    .why = This item needs its owner to be inside { the-tile }. { $effect ->
        [weapon] It adds { $amount } to fight rolls, but only your best weapon counts.
        [speed] From now on it gives { n-more } each turn.
        [lives] It can be used once, at any time, for { SAY("lives", $amount) }.
        [settled] It says: “{ NAME($card, form: "text") }”
       *[bullets] It can be used once, at any time, for { SAY("bullets", $amount) }.
    }
card-settled = { $who } plays { QUOTED($card) }{ $aim ->
        [rival] {" "}on { $target }.
       *[self] .
    }
    .why = It says: “{ NAME($card, form: "text") }” The app moves nothing for this card: settle it among yourselves.
card-lives = { $who } plays { QUOTED($card) } and now has { n-lives }.
    .why = { $amount ->
        [one] The card gives 1 life.
       *[other] The card gives { $amount } lives.
    } Nobody can have more than { $house_most_lives }.
card-bullets = { $who } plays { QUOTED($card) } and now has { n-bullets }.
    .why = The card gives { SAY("bullets", $amount) }. Nobody can hold more than { $house_most_bullets }.
card-lose-bullets = { $who } plays { QUOTED($card) } on { $target }, who is left with { n-bullets }.
    .why = The card makes a rival lose { SAY("bullets", $amount) }, or all that they have if that is fewer.
card-faster = { $who } plays { QUOTED($card) } and can walk { n-more }.
    .why = It lasts for one move: the one that is under way, or else the next.
card-slower = { $who } plays { QUOTED($card) } on { $target }, who has { n-fewer } to walk.
    .why = { card-faster.why }
card-add = { $who } plays { QUOTED($card) } and adds { $amount } to the total, which is now { $total }.
    .why = Cards can be played between a roll and its result. It takes { $needed } to beat the zombie.
card-subtract = { $who } plays { QUOTED($card) } on { $target }, whose total drops by { $amount } to { $total }.
    .why = { card-add.why }
card-reroll = { $who } plays { QUOTED($card) } and rolls again: the { $old } becomes a { $die }.
    .why = The new die counts, for better or worse. The total is now { $total }, and it takes { $needed } to beat the zombie.
card-force-reroll = { $who } plays { QUOTED($card) }, and { $target } rolls again: the { $old } becomes a { $die }.
    .why = { card-reroll.why }
card-lose-item = { $who } plays { QUOTED($card) } on { $target }, who loses { QUOTED($lost) }.
    .why = The card sends an item from a rival's table to the discards.
card-lose-card = { $who } plays { QUOTED($card) } on { $target }, who drops { QUOTED($lost) }.
    .why = The rival discards a card from their hand, picked at random.
card-push = { $who } plays { QUOTED($card) } and moves { $target } { n-steps }.
    .why = { $zombies ->
        [0] Being moved by a card does not use up any of your own movement.
       *[other] That square is not empty: { $target } will have to fight there when it is time to move.
    }
card-lure = { $who } plays { QUOTED($card) } and moves { a-foe } { n-steps }.
    .why = Zombies follow streets and doors as pawns do, and at most 2 can end on one square.
card-zombies = { $amount ->
        [one] { $who } plays { QUOTED($card) }, and { a-foe } appears at { the-tile }.
       *[other] { $who } plays { QUOTED($card) }, and { $amount } { foes } appear at { the-tile }.
    }
    .why = Whoever enters that square, or starts a move there, will have to fight.
card-remove = { $who } plays { QUOTED($card) } and gets rid of { a-foe } at { the-tile }.
    .why = The card does it without a fight, so there is no die to roll.

## Moving

walk = { $ends ->
        [entered] { $who } walks { n-steps } and is now inside { the-tile }.
        [inside] { $who } walks { n-steps } inside { the-tile }.
        [outside] { $ways ->
            [open] { $who } walks { n-steps }, as far as the open ground by { the-tile }.
            [corridors] { $who } walks { n-steps }, as far as the corridor outside { the-tile }.
           *[streets] { $who } walks { n-steps }, as far as the street outside { the-tile }.
        }
        [new-tile] { $who } walks { n-steps }, as far as { the-tile }.
       *[same-tile] { $who } walks { n-steps }.
    } { $zombies ->
        [0] {""}
        [one] There is { THINGS($foes) } on that square!
       *[other] There are { THINGS($foes) } on that square!
    }
    .why = { $left ->
        [0] That uses up { $allowance ->
            [one] the only square
           *[other] all { $allowance } squares
        } of this move.
        [one] Of the { $allowance } squares of this move, 1 is left.
       *[other] Of the { $allowance } squares of this move, { $left } are left.
    } { $zombies ->
        [0] Pawns go up, down, left or right, never diagonally.
       *[other] Nobody gets past a zombie without a fight.
    }
counter = { $counter ->
        [life] { $who } picks up a life, and now has { $count }.
       *[bullet] { $who } picks up a bullet, and now has { $count }.
    }
    .why = { $turned ->
        [1] The counter was face down, so nobody knew what it was.
       *[0] The counter had been left face up.
    } With no zombie on its square, you pick it up automatically.
counter-left = { $counter ->
        [life] { $who } turns over a life, but has to leave it.
       *[bullet] { $who } turns over a bullet, but has to leave it.
    }
    .why = { $counter ->
        [life] { $who } has { SAY("lives", $count) }, and the most is { $house_most_lives }.
       *[bullet] { $who } has { SAY("bullets", $count) }, and the most is { $house_most_bullets }.
    } The counter stays face up for whoever comes next.
rest = { $who } stops and rests, and now has { n-lives }.
    .why = A turn with no fight gives 1 life, up to { $house_most_lives }.
rest-full = { $who } stops here.
    .why = A turn with no fight gives 1 life, but { $who } already has { $lives }, which is the most.
no-rest = { $who } stops here.
    .why = There was a fight this turn, so { $who } does not gain a life for resting.

## Fighting

why-roll = { $waited ->
        [1] A zombie was already on this square, so the fight comes before any walking.
       *[0] You roll one die for each zombie.
    } It takes { $needed } or more to win. Before the result, anyone may play a card.
roll = { $who } fights the { foe } and rolls a { $die }.
    .why = { why-roll }
roll-armed = { $who } fights the { foe } and rolls a { $die }. With { QUOTED($weapon) } that makes { $total }.
    .why = { why-roll }
after-kill = { $left ->
    [0] The square is clear.
   *[other] There is another zombie here, so there is another fight.
}
kill = { $who } beats the { foe }, with a total of { $total }!
    .why = A total of { $needed } or more takes it off the map. { after-kill }
shoot = { $spent ->
        [one] { $who } spends 1 bullet and beats the { foe }!
       *[other] { $who } spends { $spent } bullets and beats the { foe }!
    }
    .why = Each bullet adds 1 to the roll: { $total } + { $spent } = { $needed }. { $held ->
        [0] { $who } has none left.
       *[other] { $who } has { $held } left.
    } { after-kill }
miss = { $lives ->
        [0] { $who } misses and loses their last life.
       *[other] { $who } misses and loses { the-bite }, which leaves { $lives }.
    }
    .why = The total was { $total }, and it takes { $needed }. A miss that is not made up with bullets costs { $bite ->
        [0.5] only half a life against a dog.
       *[other] 1 life.
    }
flee = { $back ->
        [1] { $who } flees back one square.
       *[0] { $who } flees to the next square.
    }
    .why = { $back ->
        [1] After a miss you may run back to the square that you came from.
       *[0] After a miss you may run, and if you had not moved yet, you pick the direction.
    } That ends your movement.
death = { $who } starts again from the Town Square, with { n-lives } and { n-bullets }.
    .why = Running out of lives does not put you out of the game. But your movement ends, and you discard all your cards and items ({ $lost } this time).

## Taking off

no-take-off = { $escape ->
        [trapdoor] { $who } pulls at the trapdoor and rolls a { $die }. It creaks and stays shut.
       *[helicopter] { $who } tries to start the helicopter and rolls a { $die }. The engine coughs and stops.
    }
    .why = Only { SAY("roll", $house_to_take_off) } will do, and bullets do not help. You get one try each turn.
take-off = { $escape ->
        [trapdoor] { $who } rolls a { $die }, and the trapdoor opens!
       *[helicopter] { $who } rolls a { $die }, and the helicopter takes off!
    } { $count ->
        [one] { $names } wins.
       *[other] { $names } win.
    }
    .why = { $escape ->
        [trapdoor] Everyone who is on the tile of { the-tile }, indoors or out, climbs down, and the game is over.
       *[helicopter] Everyone who is on any square of { the-tile } gets aboard, and the game is over.
    }

## The zombies

chase = { $count ->
        [one] One { foe } moves towards { $target }.
       *[other] The { $count } nearest zombies move towards { $target }.
    } { $arrived ->
        [0] {""}
        [one] One gets there!
       *[other] Two get there!
    }
    .why = Zombies go after whoever plays next. How many squares away they were, on foot: { $distances }. { $runners ->
        [0] Each takes one step.
       *[other] Dogs and the infected take up to 2 steps, and other zombies take one.
    } { $tied ->
        [1] There was a tie, which { $chooser } settled.
       *[0] {""}
    }
no-chase = No zombie moves towards { $target }.
    .why = None can get any closer: at most 2 zombies fit on a square.
repopulate = { $count ->
        [one] A new { foe } appears in the centre of { the-tile }.
       *[other] New zombies appear in the centre of { $count } tiles.
    }
    .why = At the end of a turn, every tile with no zombie and no pawn gets one. { $special ->
        [0] {""}
       *[other] The kind of zombie depends on the place. This time: { THINGS($foes) }.
    }
