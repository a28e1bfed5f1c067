## Questions

ask-pile = { $house_tiles_per_turn ->
    [one] { $who }, which pile do you draw your tile from?
   *[other] { $who }, which pile do you draw your { SAY("nth", $nth) } tile from?
}
ask-deck = { $count ->
    [one] { $who }, you have 1 card to draw. From which deck?
   *[other] { $who }, you have { $count } cards to draw. Which deck does the next come from?
}
ask-lay = { $gaps ->
    [0] { $who }, you have drawn { the-tile }. Where does it go?
   *[other] { $who }, { the-tile } fits a gap, a place with tiles on all 4 sides, so it has to go there.
}
ask-replace = { $who }, { the-tile } has nowhere to go. Which tile does it replace?
ask-step-aside = { $who }, { the-tile } has replaced the tile that you were on. Where do you go?
ask-stock = { $counters ->
    [0] { $who }, it is your job to put { n-zombies } on { the-tile }.
    [one] { $who }, it is your job to put { n-zombies } and 1 counter in { the-tile }.
   *[other] { $who }, it is your job to put { n-zombies } and { $counters } counters in { the-tile }.
}
ask-cards = { $who }, you may play, discard or trade a card.
ask-give = { $who }, { $other } offers you { QUOTED($card) }. What do you offer in return?
ask-accept = { $who }, will you give { QUOTED($given) } to { $other } and take { QUOTED($taken) }?
ask-in-secret = { $who }, a trade with { $other } is waiting for your answer.
ask-move = { $escape ->
    [trapdoor] { $who }, you are at the trapdoor! Do you try to open it?
    [helicopter] { $who }, you are at the helicopter! Do you try to take off?
   *[none] { $left ->
        [one] { $who }, you can walk 1 more square.
       *[other] { $walked ->
            [0] { $who }, you can walk up to { $left } squares.
           *[other] { $who }, you can walk up to { $left } more squares.
        }
    }
}
ask-miss = { $who }, your total is { $total } and you need { $needed }. How do you pay for the miss?
ask-flee = { $ways ->
    [0] { $who }, you have { n-lives } and nowhere to flee: there are zombies in the way.
   *[other] { $who }, you have { n-lives }. Do you roll again, or flee?
}
ask-chase = { $who }, the nearest zombies move towards { $target }. There is a tie, so you choose.

## Why not: tiles

refuse-pile-empty = No tiles are left in { NAME($zone, form: "of") } pile.
refuse-pile-shut = There is no way to { the-zone } yet. You can draw from its pile once { the-tile } is on the map.
refuse-pile-stuck = None of the tiles in { NAME($zone, form: "of") } pile can be laid right now.
refuse-tile-taken = There is already a tile there.
refuse-tile-alone = A new tile has to touch a side of one that is already on the map.
refuse-tile-zones = The { side-name } side does not fit: it would join { NAME($mine, form: "the") } to { NAME($theirs, form: "the") }. Different zones meet only at a connection tile.
refuse-tile-blocks = { $ways ->
    [open] The { side-name } side does not fit: it is closed, and would block the way across.
    [corridors] The { side-name } side does not fit: it is closed, and would block the corridor next to it.
   *[streets] The { side-name } side does not fit: it is closed, and would block the street next to it.
}
refuse-tile-dead-end = { $ways ->
    [corridors] The { side-name } side does not fit: its corridor would run into a closed side.
   *[streets] The { side-name } side does not fit: its street would run into a closed side.
}
refuse-tile-unjoined = { $ways ->
    [open] It would not join any open ground there, so nobody could ever reach the tile.
    [corridors] No corridor leads to that place, so nobody could ever reach the tile.
   *[streets] No street leads to that place, so nobody could ever reach the tile.
}
refuse-tile-gap = { $count ->
    [one] This tile fits a gap, a place with tiles on all 4 sides, so it has to go there.
   *[other] This tile fits { $count } gaps, places with tiles on all 4 sides, so it has to go in one.
}
refuse-tile-closes = { $count ->
    [one] That would close the map: the last tile would fit nowhere.
   *[other] That would close the map: none of the other { $count } tiles would fit anywhere.
}
refuse-zone-closes = { $count ->
    [one] That would close off { the-zone }: its last tile would fit nowhere.
   *[other] That would close off { the-zone }: none of its { $count } remaining tiles would fit anywhere.
}
refuse-replace-nothing = There is no tile there to replace.
refuse-replace-town-square = The Town Square is never replaced: it is where players start again.
refuse-replace-crossroads = The first 4 crossroads are replaced only when no other tile will do.
refuse-replace-connection = That tile is never replaced: it is the only way to { the-zone }.
refuse-replace-elsewhere = Only a tile of { the-zone } can be replaced by { the-tile }.
refuse-replace-closes = There it would leave another zone with no place for its tiles.
refuse-replace-cuts-off = Placed like that, it would cut off part of the map.
refuse-step-aside = Go to a neighbouring tile, onto the square where it joins the new one.
refuse-stock-indoors = The pieces go inside { the-tile } while there is room, with at most one zombie and one counter on each square.
refuse-stock-road = { $ways ->
    [open] They go on the new tile, one to a square.
    [corridors] The zombies go on the new tile's corridor squares, one to a square.
   *[streets] The zombies go on the new tile's street squares, one to a square.
}

## Why not: moving and fighting

refuse-off-the-map = There is no tile there, so there is nowhere to stand.
refuse-unnamed = { $ways ->
    [open] That is water. Nobody can stand there.
    [corridors] That is a shop with no name. Nobody can go into those.
   *[streets] That is a building with no name. Nobody can go into those.
}
refuse-already-here = { $who } is already on that square.
refuse-too-far = That is too far: it is { $distance } squares away, and { $who } can walk { $left }.
refuse-diagonal = Nobody moves diagonally. That square is { $distance } steps away, and { $who } can walk { $left }.
refuse-no-door = There is no door on that side. The way round is { $distance } squares, and { $who } can walk { $left }.
refuse-no-shortcut = There is no way straight through. The way round is { $distance } squares, and { $who } can walk { $left }.
refuse-take-off = { $piles ->
    [one] To take off, { $who } has to be on the centre square of the Helipad.
   *[other] To escape, { $who } has to be on the centre square of a way out, such as a helipad.
}
refuse-bullets-take-off = Bullets add nothing to the roll to escape. The die itself has to show { SAY("roll", $house_to_take_off) }.
refuse-bullets-no-fight = Bullets are spent only on a roll in a fight, and { $who } is not fighting.
refuse-shoot-far = Nobody shoots from a distance. To fight a zombie, { $who } has to be on its square.
refuse-bullet-count = With a total of { $total }, the number of bullets to spend is { $short }.
refuse-bullets = There are not enough bullets: it would take { $short }, and { $who } has { $held }.
refuse-flee-early = { $who } has to pay for the miss first. Fleeing is only possible after losing a life, or half a life against a dog.
refuse-flee-back = { $who } has moved this turn, so the only way to flee is back to the previous square.
refuse-flee-far = { $who } can flee only one step: to the next square, and not through a wall.
refuse-flee-zombie = { $who } cannot flee to a square with a zombie on it.
refuse-chase = { $house_chasers ->
    [one] The nearest zombie that can get closer to { $target } moves
   *[other] The { $house_chasers } nearest zombies that can get closer to { $target } each move
}, and at most 2 end on a square.
refuse-chase-far = That zombie is { $distance } squares from { $target }. The ones that move are no more than { $furthest } away.

## Why not: cards

refuse-deck-empty = There is nothing to draw from { NAME($deck, form: "of") } deck: all of its cards are with the players.
refuse-not-held = { $zone ->
    [table] { $who } does not have that item on the table.
   *[hand] { $who } does not have that card in hand.
}
refuse-item-elsewhere = To put this item on the table, { $who } has to be inside { the-tile }.
refuse-own-target = { QUOTED($card) } is for a rival. You cannot play it on yourself.
refuse-aim = { $aim ->
    [rival] { QUOTED($card) } has to be aimed at a rival.
    [square] { QUOTED($card) } has to be aimed at a square.
   *[self] { QUOTED($card) } works only on whoever plays it.
}
refuse-pawn-where = { $where ->
    [street] { $ways ->
        [open] For { QUOTED($card) }, { $target } has to be in the street or on open ground.
       *[streets] For { QUOTED($card) }, { $target } has to be in the street.
    }
   *[building] For { QUOTED($card) }, { $target } has to be in a building.
}
refuse-square-where = { $where ->
    [street] { $ways ->
        [open] { QUOTED($card) } works only in the street or on open ground.
       *[streets] { QUOTED($card) } works only on a street square.
    }
   *[building] { QUOTED($card) } works only on a square in a building.
}
refuse-no-ground = Nobody can stand there, not even a zombie.
refuse-reach = That square is { $distance } steps from your pawn, and cards reach { $reach }.
refuse-lasting = { QUOTED($card) } works by itself for as long as it is on the table.
refuse-too-late = It is too late: { $target } has already lost their last life.
refuse-full-lives = { $target } already has { SAY("lives", $house_most_lives) }, which is the most.
refuse-full-bullets = { $target } already has { SAY("bullets", $house_most_bullets) }, which is the most.
refuse-no-bullets = { $target } has no bullets to lose.
refuse-slowed = { $target } has already been slowed down for this move.
refuse-no-roll = { QUOTED($card) } is played just after a roll in a fight, and { $target } has no roll waiting.
refuse-no-items = { $target } has no items on the table.
refuse-no-cards = { $target } has no cards in hand.
refuse-shift = Pick another square, no more than { SAY("squares", $amount) } away.
refuse-no-zombie = { QUOTED($card) } needs a square with a zombie on it.
refuse-crowded = That would make { $count } zombies on one square, and the most is 2.
refuse-trade-alone = A trade needs another player.
refuse-trade-supplies = { $counter ->
    [life] Lives cannot be passed to another player. Only cards and items are traded.
   *[bullet] Bullets cannot be passed to another player. Only cards and items are traded.
}
refuse-trade-nothing = { $other } has nothing to give in return.
refuse-trade-apart = To trade an item from the table, you have to be on the same square as { $other }.
refuse-trade-first = There is a trade to answer first.

## The careful bot's reasons. `.advice` says one to a person, in a hint.

because-pile = { $found ->
        [0] { $who } is looking for a way out in { the-zone }.
       *[1] { $who } has no way out left to look for, and adds to { the-zone }.
    }
    .advice = { $found ->
        [0] There is a way out to be found in { the-zone }.
       *[1] You have no way out left to look for, so add to { the-zone }.
    }
because-room = { $who } picks the spot that leaves most room for { the-zone }.
    .advice = That spot leaves most room for { the-zone }.
because-deck = { $who } likes to have cards from different decks.
    .advice = It helps to have cards from different decks.
because-explores = { $who } wants to be near the expansion when its way out appears.
    .advice = You will want to be near the expansion when its way out appears.
because-helipad-near = { $who } wants a head start, and that spot is { n-steps } away.
    .advice = That gives you a head start: the spot is { n-steps } away.
because-supplies-near = { $who } wants what is inside to be close by.
    .advice = Then what is inside will be close to you.
because-compact = { $who } keeps the map compact, so that no walk is long.
    .advice = In a compact map, no walk is long.
because-fewest-zombies = { $who } picks the way with the fewest zombies.
    .advice = It is the way with the fewest zombies.
because-suggested = { $who } is happy with the suggested squares.
    .advice = The suggested squares will do.
because-away-from-me = { $who } prefers the zombies to end up far away.
    .advice = Then the zombies end up far from you.
because-take-off = { $who } tries at every chance, since trying costs nothing.
    .advice = Trying costs you nothing.
because-way-out = { $who } is making for { the-tile }, whose centre was { n-steps } away.
    .advice = Make for { the-tile }: its centre is { n-steps } away.
because-supplies = { $who } is after something useful in { the-tile }.
    .advice = There is something useful in { the-tile }.
because-waiting = { $who } sees nothing worth a fight until a way out appears.
    .advice = Nothing is worth a fight until a way out appears.
because-weak = { $who } is too weak to take on the next zombie.
    .advice = You are too weak to take on the next zombie.
because-few-bullets = { $who } does not have enough bullets: it would take { $short }.
    .advice = You do not have enough bullets: it would take { $short }.
because-few-lives = { $who } has only { n-lives } to lose.
    .advice = You have only { n-lives } to lose.
because-cheap = { $who } would rather spend { n-bullets } than lose { the-bite }.
    .advice = It is better to spend { n-bullets } than to lose { the-bite }.
because-saves-bullets = { $who } would rather lose { the-bite } than { $short } bullets.
    .advice = It is better to lose { the-bite } than { $short } bullets.
because-cornered = { $who } has nowhere to flee.
    .advice = You have nowhere to flee.
because-strong = { $who } can afford to try again.
    .advice = You can afford another try.
because-last-life = { $who } will not risk their last life.
    .advice = Do not risk your last life.
because-item = { $who } may not pass this way again.
    .advice = You may not pass this way again.
because-offer = { $who } hopes to get something more useful.
    .advice = You may get something more useful.
because-useless = { $who } has no use for it soon, and wants a new card.
    .advice = You have no use for it soon, and a new card may be better.
because-good-trade = { $who } thinks that it is a good deal.
    .advice = It is a good deal.
because-bad-trade = { $who } sees nothing to gain.
    .advice = You would gain nothing.
because-heal = { $who } wants the lives before the next fight.
    .advice = You will want the lives in your next fight.
because-reload = { $who } has room for all the bullets.
    .advice = You have room for all the bullets.
because-saves-roll = { $who } turns a miss into a win that way.
    .advice = That turns a miss into a win.
because-bad-roll = { $who } would have paid dearly for that roll.
    .advice = That roll would cost you dearly.
because-hurry = { $who } is more than one move from the way out.
    .advice = You are more than one move from the way out.
because-clear = { $who } would have had to fight that zombie.
    .advice = Otherwise you would have to fight that zombie.
because-ahead = { $who } does not want a rival who is ahead to escape first.
    .advice = Do not let a rival who is ahead escape first.
