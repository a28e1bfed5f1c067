ask-correct = What is different on your board?
correct-marker = Correction: { $towards ->
        [badge] { towards-badge }
       *[gears] { towards-gears }
    }
    .why = No rule moved it. You did, so that the screen matches your board.
correct-saw = Correction: { $who }'s { saw-name } goes { $forwards ->
        [1] forward
       *[0] back
    } 1 square, { $distance ->
        [0] onto red.
       *[other] to { squares } from red.
    }
    .why = { correct-marker.why }
correct-motor = Correction: { $who }'s { motor-name } is now { $off ->
        [1] off.
       *[0] on.
    }
    .why = You entered this, so that the screen matches your board.
correct-token = Correction: { $more ->
        [1] { $who } takes { THINGS($tokens) }.
       *[0] { $who } puts { THINGS($tokens) } back in the pile.
    }
    .why = { correct-motor.why }
refuse-correct-unheld = { $who } has no token like that.
refuse-correct-hand = There is no room in { $who }'s hand: it is full, or they are resting. Take the wrong token out first.
refuse-correct-no-token = Every token like that is in someone's hand, or in the box.
refuse-correct-early = Nothing has moved yet. Finish setting up first.
refuse-correct-now = Something is in the middle of happening. Press Next to finish it, or Undo to take it back, and then make your correction.
refuse-correct-saw = The { saw-name } is already at that end of its track.
