## What a player is asked

ask-swap = { $moved ->
   *[0] { swap-offer }
    [1] { swap-offer } The limit was set as the round began, before the marker moved.
}
swap-offer = { $limit ->
    [one] { $who }, you may swap 1 token. It will cost you a die roll.
   *[other] { $who }, you may swap up to { $limit } tokens. Each one will cost you a die roll.
}
ask-saw = { $held ->
    [one] { $who }, your saw token advances one of your saws. Which one?
   *[other] { $who }, you have { $held } saw tokens. Which saw does the { ordinal } one advance?
}
ask-six = { $who }, your 6 can pull back one of your saws or switch off one of your motors.
ask-last-six = { $who }, your 6 can pull back one of your saws, switch off one of your motors or advance a rival's saw.
ask-attach = { $who }, you can keep a joker if you attach it to the colour of one of your spheres.
ask-trade = { $who }, you may offer to trade one token with another player.
ask-accept = { $who }, will you take { THINGS($given) } from { $other } in exchange for { THINGS($taken) }?

## Why an action is refused

refuse-not-own-token = In this phase { $who } can only swap tokens from their own hand.
refuse-swap-limit = { $limit ->
    [one] { $who } can swap only 1 token, because the marker's square showed 1 die as the round began.
   *[other] { $who } can swap only { $limit } tokens, because the marker's square showed { $limit } dice as the round began.
}
refuse-not-own-saw = A saw token has to advance one of the saws on { $who }'s own table.
refuse-same-saw = { $who } has already picked the { saw-name } in this phase. Each token needs a different saw.
refuse-finished-saw = The { saw-name } has already cut, and a saw on red never moves again.
refuse-saw-at-base = The { saw-name } is on its base, so it cannot go back any further.
refuse-motor-off = The { motor-name } is already off, and it cannot be switched off twice.
refuse-no-attacks = { $who } can only use the 6 on their own table. Advancing someone else's saw is for “Last one lives”.
refuse-not-for-six = With a 6, { $who } can only pull back one of their own saws or switch off one of their own motors.
refuse-not-for-last-six = With a 6, { $who } can only pull back one of their own saws, switch off one of their own motors or advance a rival's saw.
refuse-gone = { $other } has already left the game.
refuse-joker-fixed = That joker is already attached to a colour, and it can never change.
refuse-not-own-sphere = A joker can only be attached to the colour of a sphere in { $who }'s own hand.
refuse-not-a-trade = A trade is one token from { $who }'s hand for one from another player's.
refuse-trade-resting = { $other } is resting, and resting players do not trade.
refuse-trade-again = { $other } has already traded this round, and each player trades only once.
refuse-not-an-answer = { $who } has to say yes or no to the offer first.
