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
refuse-correct-early = Nothing has moved yet. Finish setting up first.
refuse-correct-now = Something is in the middle of happening. Press Next to finish it, or Undo to take it back, and then make your correction.
refuse-correct-saw = The { saw-name } is already at that end of its track.
