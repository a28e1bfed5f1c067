title = { title.name } · { title.edition }
    .name = Zombies!!!
    .edition = Hichōkei's fan rules, with our own cards
    .about = Zombies have taken over the town, and there is one helicopter left. Build the streets tile by tile, fight your way to the Helipad and be on it when it takes off.
    .credit = Zombies!!! is a game by Todd and Kerry Breitenstein, published by Twilight Creations. These are the simple rules that a fan, Hichōkei Yūki, wrote for it in 2010, and not the published rules. { $own ->
        [1] The drawings are ours, and so are the cards, but for any that your file adds.
       *[0] The cards and the drawings are ours.
    }

# Here the rulebook is a fan's, and its label must not pass for the publisher's.
# Overrides the shared text.
origin-rulebook = fan rules
    .about = Hichōkei's fan rulebook says this. The published rules may differ.

## Phases, and the other headings of the Rules screen

phase-goal = Winning
    .about = What you are trying to do, and how the game ends.
# Overrides the shared text.
phase-setup = Setup
    .about = The pieces, and how the town begins.
phase-turns = Turns
    .about = Players take turns. A round is one turn for everyone.
phase-tiles = Tiles
    .about = The town grows by { $house_tiles_per_turn ->
        [one] one tile, and it fills
       *[other] { SAY("word", $house_tiles_per_turn) } tiles, and they fill
    } with zombies.
phase-cards = Cards
    .about = Fill your hand. Cards can be played at any time.
phase-move = Move and fight
    .about = Walk, fight the zombies in your way and pick up what you find.
phase-zombies = Zombies
    .about = The nearest zombies close in on the next player, and empty tiles get a new one.
phase-expansions = Expansions
    .about = Five expansions add places to explore. Switch on any that you like. These rules apply to all of them.

## Endings

ending-escaped = Escaped
    .about = { $escape ->
        [trapdoor] On the Cabin's tile when the trapdoor opened.
       *[helicopter] On the Helipad at take-off.
    }
ending-left-behind = Left behind
    .about = { $escape ->
        [trapdoor] Heard the trapdoor slam shut.
       *[helicopter] Watched the helicopter fly away.
    }
# Overrides the shared text.
ending-unfinished = Unfinished
    .about = The game was called off because it went on too long.

## Amounts

n-lives = { $lives ->
    [one] 1 life
   *[other] { $lives } lives
}
n-bullets = { $bullets ->
    [one] 1 bullet
   *[other] { $bullets } bullets
}
n-steps = { $steps ->
    [one] 1 square
   *[other] { $steps } squares
}
n-more = { $amount ->
    [one] 1 more square
   *[other] { $amount } more squares
}
n-fewer = { $amount ->
    [one] 1 square fewer
   *[other] { $amount } fewer squares
}
n-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
n-zombies = { $zombies ->
    [one] 1 { foe }
   *[other] { $zombies } { foes }
}
side-name = { $side ->
   *[north] top
    [east] right
    [south] bottom
    [west] left
}
the-tile = { NAME($tile, form: "the") }
the-zone = { NAME($zone, form: "the") }
foe = { NAME($foe) }
foes = { NAME($foe, form: "many") }
a-foe = { NAME($foe, form: "a") }
the-bite = { $bite ->
    [0.5] half a life
   *[other] a life
}

## The base game as one pack among the expansions, and its kind of zombie

name-z1 = Town
    .the = the town
    .of = the town's
name-zombie = zombie
    .a = a zombie
    .many = zombies
thing-zombie = { $count ->
    [one] a zombie
   *[other] { $count } zombies
}

## Tiles

name-town-square = Town Square
    .the = the Town Square
name-helipad = Helipad
    .the = the Helipad
name-army-surplus = Army Surplus
    .the = the Army Surplus store
name-drug-store = Drug Store
    .the = the Drug Store
name-gas-station = Gas Station
    .the = the Gas Station
name-skate-shop = Skate Shop
    .the = the Skate Shop
name-florist = Florist
    .the = the Florist
name-hardware-store = Hardware Store
    .the = the Hardware Store
name-toy-store = Toy Store
    .the = the Toy Store
name-hospital = Hospital
    .the = the Hospital
name-garden-store = Lawn & Garden
    .the = the Lawn & Garden store
name-police-station = Police Station
    .the = the Police Station
name-sports-store = Sporting Goods
    .the = the Sporting Goods store
name-fire-station = Fire Station
    .the = the Fire Station
name-straight = Straight street
    .the = a straight street
name-bend = Bend
    .the = a bend
name-junction = T-junction
    .the = a T-junction
name-crossroads = Crossroads
    .the = a crossroads
name-car-park = Car park
    .the = the car park

## Cards

name-cactus = Cactus
name-hockey-stick = Hockey stick
name-yo-yo = Yo-yo
name-big-hammer = Big hammer
name-extinguisher = Extinguisher
name-roller-skates = Roller skates
name-bandages = Bandages
name-doctors-bag = Doctor's bag
name-supply-crate = Supply crate
name-patrol-belt = Patrol belt
name-steady-hand = Steady hand
name-second-try = Second try
name-sprint = Sprint
name-hot-chocolate = Hot chocolate
name-banana-peel = Banana peel
name-sneeze = Sneeze
name-chewing-gum = Chewing gum
name-torn-pocket = Torn pocket
name-gust-of-wind = Gust of wind
name-raccoon = Raccoon
name-hiccups = Hiccups
name-open-drain = Open drain
name-creaky-door = Creaky door
name-whistle = Whistle
name-falling-piano = Falling piano

## What a card says: its effect by aim, then where it works. `$amount` has no sign.

effect-self-weapon = Weapon: adds { $amount } to your fight rolls. Only your best weapon counts.
effect-self-speed = You can walk { n-more } every turn.
effect-self-lives = { $amount ->
    [one] Gain 1 life.
   *[other] Gain { $amount } lives.
}
effect-self-bullets = Gain { SAY("bullets", $amount) }.
effect-self-roll = After you roll in a fight, add { $amount } to that roll.
effect-self-reroll = After you roll in a fight, roll that die again.
effect-self-stride = Walk up to { n-more } in this move, or in your next one.
effect-rival-roll = After a rival rolls in a fight, take { $amount } from that roll.
effect-rival-reroll = After a rival rolls in a fight, they roll that die again.
effect-rival-stride = A rival has { n-fewer } in this move, or in their next one.
effect-rival-bullets = A rival loses { SAY("bullets", $amount) }.
effect-rival-push = Move a rival's pawn up to { SAY("squares", $amount) }.
effect-rival-lose-item = Pick an item on a rival's table. It is discarded.
effect-rival-lose-card = A rival discards a card from their hand, at random.
effect-square-add = { $amount ->
    [one] Put { a-foe } on a square up to { $reach } squares from you.
   *[other] Put { $amount } { foes } on a square up to { $reach } squares from you.
}
effect-square-lure = Pick a zombie up to { $reach } squares from you, and move it up to { SAY("squares", $amount) }.
effect-square-remove = Remove a zombie that is up to { $reach } squares from you.
effect-settled = The players settle what it does.
where-self-street = You must be in the street.
where-self-building = You must be in a building.
where-rival-street = The rival must be in the street.
where-rival-building = The rival must be in a building.
where-square-street = Only in the street.
where-square-building = Only in a building.
where-open-ground = Open ground counts as a street.
item-lasting = Item: put it on the table while you are inside { the-tile }.
item-once = Item: put it on the table while you are inside { the-tile }. Then use it once, whenever you like.
