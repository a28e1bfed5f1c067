## The cards of the box

real-deal = Deal { SAY("cards", $house_hand_size) } from your box to each player.
    .why = Our cards are not those of the box, so the app does not follow them. When a card changes something, press Correct and enter what it did.
real-draw = { $who } draws cards from the deck, up to { $house_hand_size } in hand.
    .why = This happens once a turn. Items on the table do not count towards { $house_hand_size ->
        [one] that one
       *[other] the { $house_hand_size }
    }.
real-death = { death }
    .why = Running out of lives does not put you out of the game. But your movement ends, you discard all your cards and items, and you draw { SAY("new-cards", $house_hand_size) }.
real-expansion = An expansion joins the game: { NAME($pack) }, with { $tiles } tiles.
    .why = Shuffle its cards as a deck of their own, beside the town's.

## Corrections

ask-correct = What is different on your table?
name-correction = Your card
why-correct = You entered this, because of a card or so that the screen matches your table.
correct-lives = Correction: { $who } now has { n-lives }.
    .why = { why-correct }
correct-bullets = Correction: { $who } now has { n-bullets }.
    .why = { why-correct }
correct-steps = Correction: { $who }'s move is now { n-steps } in all.
    .why = { why-correct } It counts for the move that is under way, or else for the next one.
correct-roll = Correction: { $who }'s roll now comes to { $total }, and it takes { $needed } to win.
    .why = You entered this, because a weapon or a card changes the roll.
correct-add = Correction: there is one more { foe }, on { the-tile }.
    .why = { why-correct }
correct-remove = Correction: there is one { foe } fewer, on { the-tile }.
    .why = { why-correct }
correct-pawn = Correction: { $who }'s pawn is now on the marked square, on { the-tile }.
    .why = { why-correct }
correct-counter = Correction: the marked square on { the-tile } now has { $kind ->
        [life] a life
        [bullet] a bullet
        [none] no counter
       *[face-down] a face-down counter
    }.
    .why = { why-correct }
correct-tile = Correction: { the-tile } goes in the marked place.
    .why = Any tile that was there is back in its pile. Check which way the new one faces, and its zombies and counters.
correct-turn = Correction: { the-tile } now faces another way.
    .why = Check that its zombies and counters are where they are on your table.
correct-lift = Correction: { the-tile } goes back to its pile, with nothing on it.
    .why = { why-correct }

refuse-correct-early = Nothing has moved yet. Finish setting up first.
refuse-correct-now = Someone has just lost their last life. Press Next to go on, or Undo to take it back, and then make your correction.
refuse-correct-roll = No fight's roll is waiting. Enter the die first, and then what a card adds to it.
refuse-correct-no-zombie = There is no zombie on that square.
refuse-correct-there = { $who }'s pawn is already there.
refuse-correct-steps = { $target } has no squares left to take away.
refuse-correct-last-life = That would leave { $target } with no lives. If it happened, move the pawn to the Town Square and set { SAY("lives", $house_start_lives) } and { SAY("bullets", $house_start_bullets) }.
refuse-correct-same = That square is like that already.
refuse-correct-laying = A tile is being laid. Finish with it, or press Undo, and then make your correction.
refuse-correct-town-square = The Town Square never moves.
refuse-correct-tile = The map would not hold together like that: street must meet street, and every tile must be reachable.
refuse-correct-pawn = { $who }'s pawn would have nowhere to stand. Move it first.
