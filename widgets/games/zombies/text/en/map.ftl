## The start screen

note-stand-ins = The rulebook lists no cards, so we designed the deck. If you own the box, the Rules screen shows what is different here. Games start out quick, with about half of the tiles: “Players and options” has the full one.
note-theme = Teachers and parents: the zombies are cartoons, and there is no blood. Bullets are counters that add to a die.
# Overrides the shared text.
settings-options = Options

option-quick = Length of the game
    .about = A quick game uses about half of the tiles, so the Helipad comes sooner. We added it for learning.
    .is-false = Full
    .is-true = Quick
option-expansions = Expansions
    .about = Switch on any that you like. Each adds tiles and a deck of cards.
    .is-z2 = Army base
    .about-z2 = A jeep, the lab's infected and another helipad
    .is-z3 = Mall
    .about-z3 = Corridors and shops, where some cards do not work
    .is-z4 = Woods
    .about-z4 = Open ground, zombie dogs and a trapdoor
    .is-z5 = Campus
    .about-z5 = Big buildings and another helipad
    .is-z6 = Underground
    .about-z6 = Stations and shops, for a bigger town
option-special_zombies = Infected and dogs
    .about = They come with the army base and the woods. Special ones move 2 squares and it takes { $house_to_kill ->
        [4] a 5 to beat them, as in the published game
       *[other] a { PLUS($house_to_kill, 1) } to beat them, 1 more than other zombies
    }.
    .is-false = Like any zombie
    .is-true = Special
option-gaps_first = A tile that fits a gap has to go there
    .about = The rulebook is not clear here. Our ruling is yes.
    .is-true = Yes
    .is-false = No

## The table

figure = { $value }
stride = { $steps } squares
driving = Jeep: +5 squares
panel = { $driving ->
    [1] { $who }, in a jeep: { n-held }. Show the cards.
   *[0] { $who }: { n-held }. Show the cards.
}
n-held = lives { $lives }, bullets { $bullets }, cards { $count }
piles = { $decks ->
    [one] Tiles left: { $tiles } · Deck: { $cards }
   *[other] Tiles left: { $tiles } · Cards in the decks: { $cards }
}
sum-die = die
sum-bullets = bullets
sum-total = total
sum-needed = needs { $needed }
piece-place = The place in column { $x }, row { $y }
piece-square = { NAME($tile) }, column { $x }, row { $y }: { $zombies ->
    [0] no zombies.
   *[other] { THINGS($foes) }.
}
piece-goal = { NAME($tile) }, column { $x }, row { $y }. Steps: { $steps }. Fights: { $fights }.

## The map in words

described-map = Columns count to the right and rows count down, from the middle of the Town Square. Each tile has 3 by 3 squares.
    .title = The map in words
described-pawn = { $who }: { NAME($tile) }, { $ground ->
        [building] indoors
       *[street] outside
    }, column { $x }, row { $y }. { $nearest ->
        [-1] There are no zombies on the map.
        [0] There is a zombie on that square.
        [1] The nearest zombie is 1 step away.
       *[other] The nearest zombie is { $nearest } steps away.
    }
described-tile = { NAME($tile) }, with its middle in column { $x }, row { $y }. Exits: { $exits }.
described-exit =
    .north = up
    .east = right
    .south = down
    .west = left
described-square = Column { $x }, row { $y }: { THINGS($things) }.
thing-counter-face-down = a face-down counter
thing-counter-life = a life counter
thing-counter-bullet = a bullet counter

## How to make each choice

how-ask-pile = Choose which zone grows. Its way out is among its last tiles.
cost-pile = { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }
    .shut = Not connected
how-ask-deck = You may draw from any deck. An item goes on the table only inside its own building.
cost-deck =
    .reshuffled = Its discards
how-ask-jeep = It adds { $bonus } squares to every move, until you go into a building.
choose-jeep = Take the jeep
choose-on-foot = Go on foot
how-ask-lay = { $places ->
        [one] Touch the lit place to see the tile there.
       *[other] Touch a lit place to see the tile there.
    }
    .placed = { $places ->
        [one] You can still rotate it.
       *[other] You can still rotate it, or touch another place.
    }
    .connection = Touch a lit place. The end with the pavement joins the town, and { NAME($zone, form: "the") } will grow where the arrows point.
choose-lay = Lay it here
choose-rotate = Rotate
how-ask-replace = Touch a lit tile to see { NAME($tile, form: "the") } there.
    .pawns = { $count ->
        [one] { $names } is on that tile, and will have to step aside.
       *[other] { $names } are on that tile, and will have to step aside.
    }
choose-replace = Put it here
how-touch-square = Touch a lit square.
how-ask-stock = { $lifted ->
    [zombie] Touch the square where that { NAME($foe) } should go.
    [counter] Touch the square where that counter should go.
   *[none] This is one way to do it. To move a piece, touch it and then another square.
}
choose-stock = Put them like this
how-ask-move = { $danger ->
        [1] Touch a lit square to see the way there. A dotted orange one means a fight.
       *[0] Touch a lit square to see the way there.
    }
    .way = { $danger ->
        [0] { $steps ->
            [one] That is 1 step.
           *[other] That is { $steps } steps.
        }
       *[1] { $steps ->
            [one] That is 1 step,
           *[other] That is { $steps } steps,
        } { $fights ->
            [0] with no fights.
            [one] with 1 fight.
           *[other] with { $fights } fights.
        }
    }
    .pilot = You need { SAY("roll", $house_to_take_off) }, and you get one try each turn. Trying costs nothing, but it ends your movement.
choose-go = Go there
choose-stop = Stop here
cost-rest = No fight, so you gain 1 life
    .pilot = If you fail, you still gain 1 life
choose-take-off = { $escape ->
    [trapdoor] Try to open it
   *[helicopter] Try to take off
}
how-ask-miss = Each bullet adds 1 to your total.
    .covered = Each bullet adds 1. You can also play a card first.
    .card = Each bullet adds 1. You can also play { QUOTED($card) } first, from Cards.
choose-shoot = { $bullets ->
    [one] Spend 1 bullet
   *[other] Spend { $bullets } bullets
}
cost-shoot = You beat the { NAME($foe) }. Bullets left: { $left }
    .too-few = You have { $held }
choose-lose-life = { $bite ->
    [0.5] Lose half a life
   *[other] Lose 1 life
}
cost-lose-life = { $left ->
    [0] Your last: you start again
   *[other] The { NAME($foe) } stays. Lives left: { $left }
}
how-ask-flee = The { NAME($foe) } is still on your square.
choose-roll-again = Roll again
cost-roll-again = { $last ->
    [1] You risk your last life
   *[0] { $bite ->
        [0.5] You risk another half a life
       *[other] You risk another life
    }
}
choose-flee = { $side ->
    [north] Flee up
    [east] Flee right
    [south] Flee down
    [west] Flee left
   *[none] Flee
}
cost-flee = Your movement ends
how-ask-chase = The arrows show one option, and the numbers are distances. Touch a lit zombie to change it.
choose-chase = Move them
choose-another-way = Another way
    .among = This is { $number } of { $all }

## Cards

card-item = Item
card-self = Helps you
card-rival = At a rival
card-square = Zombies
card-covered = A face-down card
card-play = Play
card-put = Put on the table
card-use = Use
card-trade = Trade
card-discard = Discard
zone-hand = In the hand
    .empty = No cards. You draw up to { $house_hand_size } in your card phase.
zone-table = Items on the table
    .empty = None yet.
refuse-no-target = { $kind ->
    [roll] Wait until a rival has just rolled in a fight.
    [rival] Right now it would do nothing to any rival.
   *[square] Right now no square within reach will do.
}
aim =
    .trade = { $who }, who do you offer { QUOTED($card) } to?
    .rival = { $who }, who do you play { QUOTED($card) } on?
    .item = { $who }, which of { $target }'s items does { QUOTED($card) } take away?
    .add = { $who }, where do you play { QUOTED($card) }?
    .zombie = { $who }, which zombie do you play { QUOTED($card) } on?
    .lure = { $who }, where does that zombie go?
    .push = { $who }, where does { $target } go?
how-offer = They can offer you a card in return, or say no.
how-trade = The card on offer is shown on the map.
    .item = { QUOTED($card) } is already on the table: you get it ready to use.
choose-seat = { $name }
choose-cancel = Cancel
choose-give = { $zone ->
    [table] { NAME($card) } (on the table)
   *[hand] { NAME($card) }
}
choose-accept = Yes, trade
choose-decline = No, thanks

## The Rules screen

phase-compare = If you own the box
    .about = These are Hichōkei's fan rules. This is where they differ from the published ones.
compare =
    .published = Published rules
    .here = These rules
compare-players = Players
    .published = 2 to 6
    .here = 3 to 12
compare-movement = Movement
    .published = What you roll on one die
    .here = Up to { SAY("squares", $house_steps) }
compare-tiles = Tiles each turn
    .published = 1
    .here = { $house_tiles_per_turn }
compare-winning = Winning
    .published = Be first to the centre of the Helipad, or beat 25 zombies
    .here = Roll { SAY("roll", $house_to_take_off) } in its centre. Everyone on the tile wins
compare-fleeing = Fleeing
    .published = Never
    .here = After a miss
compare-cards = Cards
    .published = One each round
    .here = As many as you like, and you can trade them
compare-zombies = Moving zombies
    .published = You roll a die and pick that many
    .here = The { $house_chasers ->
        [one] nearest to the next player moves
       *[other] { $house_chasers } nearest to the next player move
    }. Then empty tiles get a new one
compare-healing = Gaining lives
    .published = Counters and cards
    .here = Those, and 1 for a turn with no fight
its-tiles = Its tiles
its-cards = { $own ->
        [1] Its cards
       *[0] Its cards, which we designed
    }
phase-gallery = The town's tiles
    .about = Yellow marks are doors. Plain roofs are buildings with no name, which nobody can enter.
our-layout = our layout
tile-stock = Zombies: { $zombies } · Lives: { $lives } · Bullets: { $bullets }
phase-deck = The town's cards
    .about = { $own ->
        [1] Those with a star come from your own file of pieces. We designed the rest: they are not Hichōkei's, or the cards in the box.
       *[0] We designed these. They are not Hichōkei's, and they are not the cards in the box.
    }
copies = { $count ->
    [one] 1 copy
   *[other] { $count } copies
}

full-hand = { $who } already has a full hand, so phase 2 passes with no draw.

## Experiments

question-zombies-rulings = Does our ruling on gaps matter in Zombies!!!?
question-zombies-players = How does Zombies!!! change with more players?

## Show me, when the move is made with a card

coach-play = Open Cards and play { QUOTED($card) }{ $aimed ->
        [0] .
       *[1] {" "}on { $target }.
    }
coach-offer = Open Cards and trade { QUOTED($card) } with { $target }.
coach-use = Open Cards and use { QUOTED($card) }.
coach-discard = Open Cards and discard { QUOTED($card) }.
