## Names, for NAME()

name-head = head saw
name-left-arm = left arm saw
name-right-arm = right arm saw
name-left-leg = left leg saw
name-right-leg = right leg saw
name-arms = arms motor
name-legs = legs motor
name-red = red
name-blue = blue
name-green = green
name-yellow = yellow

## Aspects. The answers of one exercise differ only in their values.

aspect-marker = { $value ->
    [0] The marker is on the square of the badge.
    [one] The marker is 1 square from the badge.
   *[other] The marker is { $value } squares from the badge.
}
aspect-saw = { $distance ->
    [0] { $who }'s { NAME($saw) } is on its red square.
    [one] { $who }'s { NAME($saw) } is 1 square from red.
   *[other] { $who }'s { NAME($saw) } is { $distance } squares from red.
}
aspect-motor = { $value ->
    [1] { $who }'s { motor } is off.
   *[0] { $who }'s { motor } is on.
}
motor = { $motor ->
    [head] head motor
   *[other] { NAME($motor) }
}
aspect-hand = { $count ->
    [0] { $who } holds no tokens at all.
   *[other] { $who } holds { THINGS($value) }.
}
aspect-tokens = { $value ->
    [one] { $who } holds 1 token.
   *[other] { $who } holds { $value } tokens.
}
aspect-drawn = { $value ->
    [0] { $who } draws no tokens.
    [one] { $who } draws 1 token.
   *[other] { $who } draws { $value } tokens.
}
aspect-swapped = { $value ->
    [one] { $who } has swapped 1 token.
   *[other] { $who } has swapped { $value } tokens.
}
aspect-rolls = { $value ->
    [one] { $who } rolls 1 die.
   *[other] { $who } rolls { $value } dice.
}
aspect-resting = { $value ->
    [1] { $who } is resting.
   *[0] { $who } is playing.
}
aspect-playing = { $value ->
    [1] { $who } remains in the game.
   *[0] { $who } is out of the game.
}
aspect-ending = { $value ->
    [rescued] { $who } is rescued by police.
    [escaped] { $who } escapes in the dark.
    [spared] { $who } is spared and let go.
    [beheaded] { $who } is out, with no head.
    [gears] { $who } is out: time has run out.
   *[none] { $who } is still in the game.
}

## A position in words, for a worksheet

position-mode = { $value ->
    [easy] The game is easy co-op.
   *[last] The game is “Last one lives”.
}
position-jokers = The game has no jokers.
position-set_size = In this game a set takes { $value } spheres.
position-blackout = The game is played without the blackout.
position-refill_first = In this game hands are not filled as a round begins.
position-kept_twice = In this game a token acts only once.
position-phase = { $phase ->
    [setup] The game is about to be set up.
    [round] A round is about to begin.
    [swap] Phase 1 (swap) is next.
    [kept] Phase 2 (kept tokens) is next.
    [dice] Phase 3 (dice) is next.
    [draw] Phase 4 (draw) is next.
    [resolve] Phase 5 (resolve) is next.
    [keep] Phase 6 (keep) is next.
   *[meter] Phase 7 (meter) is next.
}
position-marker = Squares from the marker to the badge: { $badge }; to the gears: { $gears }. Dice on its square: { $dice }. The blackout is { $blackout ->
    [one] 1 square
   *[other] { $blackout } squares
} from the badge.
position-pile = Tokens left in the pile: { $count }.
position-rest = Any other saw is on its base{ $advances ->
    [0] ,
    [one] , 1 square from red,
   *[other] , { $advances } squares from red,
} and any other motor is on.

## Hints in a game

advice-swap = Swap { THINGS($tokens) }.
    .why = Clocks and saw tokens do harm if you keep them, and a sphere with no partner is far from a set.
advice-swap-none = Swap nothing.
    .why = Every token is a joker or has a partner, and a swap costs a die roll.
advice-saw = Advance the { NAME($name) }.
    .why = It picks the arm or leg saw that is furthest from red, and the head saw only when it must.
advice-pull = Pull back the { NAME($name) }.
    .why = It pulls back the head saw first, then the others. With all 5 on their bases you can escape.
advice-motor = { $name ->
        [head] Switch off the head motor.
       *[other] Switch off the { NAME($name) }.
    }
    .why = No saw can be pulled back, so it guards against the next advance.
advice-no-six = Leave the 6 unused.
    .why = No saw can be pulled back, and every motor is off already.
advice-attack = Advance { $other }'s head saw.
    .why = Your own head is safe, and no rival's head saw is nearer to red.
advice-attach = Attach the joker to { NAME($name) }.
    .why = You have most of that colour, and a joker that is not attached is discarded.
advice-trade = Offer { $other } { THINGS($given) } for { THINGS($taken) }.
    .why = That completes a set and breaks none.
advice-no-trade = Offer no trade.
    .why = No trade would complete a set without breaking another.
advice-accept = Accept the trade.
    .why = It completes a set and breaks none.
advice-decline = Say no.
    .why = The trade would not gain the table a set.
