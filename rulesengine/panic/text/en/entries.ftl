# Each message says what happened, and its `.why` says why.

## Sentences that several entries share

saw-result = { $result ->
   *[moved] The { saw-name } advances, and is now { squares } from red.
    [cut] The { saw-name } reaches its red square!
    [held] The { saw-name } should advance, but its motor is off.
    [finished] That is the { saw-name }, which is already on red.
}
towards-gears = { $distance ->
    [0] The marker reaches the gears!
   *[other] The marker moves towards the gears, now { squares } away.
}
towards-badge = { $distance ->
    [0] The marker reaches the badge!
   *[other] The marker moves towards the badge, now { squares } away.
}
which-die = { $dice ->
    [one] { $who } swapped 1 token, so rolls 1 die.
   *[other] { $who } swapped { $dice } tokens, so rolls { $dice } dice: this is the { ordinal } roll.
}

## Setup

# Overrides the shared text.
opening = Your goal is to get off the table alive.
    .why = The row of squares at the top is the meter, and the yellow frame that moves along it is the marker. If it reaches the police badge, everyone still in the game is rescued. If it reaches the gears, the villain wins.
set-up = { $names } each have a dummy on a table, with 5 saws and 3 motors that drive them.
    .why = A saw starts on its base, at the outer end of its track, and cuts when it reaches the red square, { $advances ->
        [0] at the other end
        [one] 1 square away
       *[other] { $advances } squares away
    }. You can play on without an arm or a leg, but not without your head.
place-marker = The marker starts in the middle of the meter, { squares } from each end.
    .why = The square with the moon is the blackout. While the marker is there, anyone with all 5 saws on their bases escapes.
place-marker-off-centre = The marker goes on its starting square, { squares } from the badge and { $gears } from the gears.
    .why = { place-marker.why }
mix-tokens = The { $count } tokens are mixed face down, in a pile.
    .why = Round ones are good: several spheres of one colour make a set, which moves the marker towards the badge, and jokers count as any colour. Square ones are bad: saw tokens move your saws, and clocks waste time.
deal = { $who } is dealt { THINGS($tokens) }.
    .why = Every player starts with { $house_hand_size } tokens, which are their hand. Taking tokens from the pile is called drawing.
order = Everyone plays each phase in this order: { $names }.
    .why = A round has 7 phases, and everyone finishes one before the next begins. Hands stay face up.
mode-easy = This game is easy co-op.
    .why = In phase 5 each player may trade one token with another. And however many clocks there are, together they move the marker only 1 square.
mode-last = This game uses the “Last one lives” variant.
    .why = A 6 may push a rival's saw forward, and the last player left on a table is spared.
no-jokers = { $count ->
        [0] There are no jokers to put back in the box, so the pile still has { $left } tokens.
        [one] The joker goes back in the box, which leaves { $left } tokens.
       *[other] The { $count } jokers go back in the box, which leaves { $left } tokens.
    }
    .why = This game is harder: a set must be made of real spheres.
bigger-sets = In this game a set needs { $size } spheres of one colour.
    .why = That is much harder than the usual 3.
no-blackout = The blackout square is crossed out.
    .why = In this game nobody can escape, so it is now a square like any other.

## Phase 1

round = Round { $round } begins.
    .why = { $limit ->
        [one] The marker's square shows 1 die, so this round each player may swap 1 token.
       *[other] The marker's square shows { $limit } dice, so this round each player may swap up to { $limit } tokens.
    }
refill = { $who } draws { THINGS($tokens) }.
    .why = { $had ->
        [0] A round starts with { $house_hand_size } tokens in every hand, and { $who } had none.
       *[other] A round starts with { $house_hand_size } tokens in every hand, and { $who } had { $had }.
    }
no-refill = Nobody draws yet.
    .why = In this game hands are not filled as a round begins, so until phase 4 everyone has only what they kept.
no-set = Nobody has a set.
    .why = A set is { $size } spheres of one colour. It would move the marker towards the badge.
set = { $who } has a set: { THINGS($tokens) }! { towards-badge }
    .why = A set takes { $size } of one colour. { $who } hands it in and discards the other tokens, which do no harm, then rests until the next round.
rest = { $phase ->
       *[swap] { $who } rests, and swaps nothing.
        [dice] { $who } rests, and rolls no dice.
        [draw] { $who } rests, and draws nothing.
        [resolve] { $who } rests, and cannot trade.
        [keep] { $who } rests, and has nothing to keep.
    }
    .why = { $who } handed in a set, and so sits out the rest of this round.
swap = { $who } swaps { THINGS($tokens) }.
    .why = { $count ->
        [one] The limit this round is { $limit }. Swapping 1 token will cost 1 die roll in phase 3, and the new token comes in phase 4.
       *[other] The limit this round is { $limit }. Swapping { $count } tokens will cost { $count } die rolls in phase 3, and the new tokens come in phase 4.
    }
swap-none = { $who } swaps nothing.
    .why = The limit this round is { $limit }, but nobody has to swap. With no swap there are no dice to roll.
swap-empty = { $who } has no tokens to swap.
    .why = Nothing was kept from the last round, and in this game new tokens only come in phase 4.

## Phases 2 and 5

kept-none = Nobody is holding a saw token or a clock.
    .why = Any that had not been swapped would act now, so this time nothing happens.
saw-token = { $held ->
        [one] { $who } has to use a saw token. { saw-result }
       *[other] { $who } has to use the { ordinal } of { $held } saw tokens. { saw-result }
    }
    .why = { $phase ->
        [kept] { $who } did not swap that token. Each saw token that you keep advances a different saw on your table, and you pick which.
       *[resolve] Each saw token in your hand now advances a different saw on your table. You pick which, and { $who } picked the { saw-name }.
    }
spare-saws = { $count ->
        [one] { $who } has 1 more saw token, but it does nothing.
       *[other] { $who } has { $count } more saw tokens, but they do nothing.
    }
    .why = No saw is left to pick: each one is on red or has already been picked in this phase.
clock = { $held ->
        [one] { $who }'s clock ticks. { towards-gears }
       *[other] The { ordinal } of { $who }'s { $held } clocks ticks. { towards-gears }
    }
    .why = { $phase ->
        [kept] { $who } did not swap that clock. Each clock that you keep costs everyone 1 square.
       *[resolve] Each clock in a hand now costs everyone 1 square.
    }
kept-stay = { $count ->
        [one] { $names } still has the tokens that just acted.
       *[other] { $names } still have the tokens that just acted.
    }
    .why = Used tokens are not discarded until phase 6, so those saw tokens and clocks will act again in phase 5, unless a set clears the hand first.
kept-spent = { $count ->
        [one] { $names } turns over the tokens that just acted: they are spent.
       *[other] { $names } turn over the tokens that just acted: they are spent.
    }
    .why = In this game a saw token or a clock acts only once. It still takes up room in the hand until phase 6.
no-saws = Nobody has a saw token to use.
    .why = Each one would have advanced a saw on its holder's table.
no-clocks = Nobody has a clock to use.
    .why = Clocks would have moved the marker towards the gears.

## Phase 3

roll = { $who } rolls a { $face }. { saw-result }
    .why = { which-die } The { saw-name } is number { $face }.
roll-six = { $who } rolls a 6, the only good number!
    .why = { which-die } A 6 moves no saw by itself: the player picks what to do with it.
roll-none = { $who } rolls no dice.
    .why = You roll one die for each token that you swapped, and { $who } swapped none.
six-pull = { $square ->
        [0] { $who } uses the 6 to pull the { saw-name } back to its base.
       *[other] { $who } uses the 6 to pull the { saw-name } back, to { squares } from red.
    }
    .why = A 6 can take one of your saws back 1 square.
six-motor = { $who } uses the 6 to switch off the { motor-name }.
    .why = A motor that is off stops the next advance of a saw that it drives.
six-pass = { $who } does not use the 6.
    .why = You do not have to use a 6, but you cannot save it for later.
motor-holds = { $who }'s { saw-name } stays where it is, and the { motor-name } comes back on.
    .why = A motor that is off stops just one advance. The next one will count.
finished-saw = Nothing happens to { $who }.
    .why = The { saw-name } has already cut, and a saw on red never moves again.
amputation = { $who }'s dummy loses its { limb-name }, but { $who } plays on.
    .why = Losing a limb does not put you out. But the { saw-name } is on red and can never return to its base, and escaping takes all 5 there.

## Phase 4

draw = { $who } draws { THINGS($tokens) }.
    .why = { $had ->
        [0] Now everyone fills their hand to { $house_hand_size } tokens, and { $who } had none.
       *[other] Now everyone fills their hand to { $house_hand_size } tokens, and { $who } had { $had }.
    }
draw-none = { $who } draws nothing.
    .why = You only draw up to { $house_hand_size } tokens, and { $who } already has { $house_hand_size }.
rebuild-pile = The { $count } discarded tokens are mixed into a new pile.
    .why = The pile ran out, and someone still has to draw.

## Phase 6

attach = { $who } attaches a joker to { colour-name }.
    .why = With a sphere of that colour it makes a pair, so it can be kept. From now on it only counts as { colour-name }.
attach-none = { $count ->
        [one] { $who } leaves a joker unattached.
       *[other] { $who } leaves { $count } jokers unattached.
    }
    .why = Attaching is a choice, but a joker with no colour is in no pair, so it will be discarded.
keep-some = { $who } keeps { THINGS($kept) }, and discards { THINGS($lost) }.
    .why = Only two or more of one colour stay for the next round. Everything else goes.
keep-none = { $who } discards the whole hand: { THINGS($lost) }.
    .why = Only two or more of one colour stay for the next round, and { $who } has no such pair. Saw tokens and clocks never stay.
keep-all = { $who } keeps the whole hand: { THINGS($kept) }.
    .why = Every token has a partner of its colour, so nothing is discarded.

## Phase 7

tick = Time passes. { towards-gears }
    .why = Every round ends like this, so it takes more than one set a round to get closer to the badge.

## Endings

end-rescued = The police arrive and rescue { $names }!
    .why = The marker reached the badge, which saves everyone who is still on a table.
end-gears = The villain starts every saw at once. It is the end for { $names }.
    .why = The marker reached the gears, so everyone who is still on a table is out.
end-beheaded = { $who }'s dummy loses its head, and { $who } is out of the game.
    .why = The head saw reached its red square. That is the one cut that nobody survives.
end-escaped = { $count ->
        [one] { $names } escapes in the dark!
       *[other] { $names } escape in the dark!
    }
    .why = The marker is on the blackout square, where anyone with all 5 saws on their bases gets away.
no-escape = The lights go out, but nobody can escape.
    .why = To get away in the blackout you need all 5 of your saws on their bases, and nobody has that.
end-spared = The villain lets { $who } go.
    .why = In “Last one lives”, the last player left on a table is spared.
end-unfinished = The game is called off, with no ending for { $names }.
    .why = A game between bots stops after { $round } rounds.
others-go-on = { $count ->
        [one] { $names } plays on alone.
       *[other] { $names } play on.
    }
    .why = Whoever leaves the game discards their hand. The game goes on while anyone is still on a table.
game-over = { $count ->
        [0] The game ends in round { $round }. Nobody got out.
       *[other] The game ends in round { $round }. { $names } got out alive.
    }
    .why = Nobody is still playing, so every player has their ending.
game-called-off = The game stops unfinished in round { $round }.
    .why = Bots could play on for ever, so they have a limit of rounds.

## Variants

attack = { $who } attacks { $other } with the 6! { saw-result }
    .why = In “Last one lives”, a 6 can advance one of a rival's saws.
trade-none = { $who } offers no trade.
    .why = In easy co-op each player may trade one token now, but nobody has to.
trade-offer = { $who } offers { $other } { THINGS($given) } for { THINGS($taken) }.
    .why = In easy co-op each player may trade one token, before sets are looked for.
trade = { $who } agrees, gets { THINGS($given) } and gives { $other } { THINGS($taken) }.
    .why = A trade happens when both players want it.
trade-declined = { $who } says no to { $other }'s offer.
    .why = A trade needs both players to agree, so the tokens stay where they are.
trade-done = { $who } cannot offer a trade.
    .why = Each player trades only once a round, and { $who } already has.
trade-alone = { $who } has nobody to trade with.
    .why = Everyone else is resting, has already traded or has left the game.
easy-clocks = { $count ->
        [one] { $names }'s clock ticks. { towards-gears }
       *[other] The { $count } clocks held by { $names } tick as one. { towards-gears }
    }
    .why = In easy co-op, all the clocks together move the marker only 1 square.
