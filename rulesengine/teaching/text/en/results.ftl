## What look_up, hint and odds print

with-reason = { $rule } Why we decided this: { $reason }
    .house = { $rule } { $reason }
two-origins = { $rule }; this sentence: { $sentence }
no-answers = Nothing in the rules matches that question. Try other words, or the name of a piece.
hint-line = For { $who }: { $said } The action is { $action }.
no-odds = There are no odds for this choice. hint() says what the careful bot would do.
figure-never = no chance
figure-certain = certain
figure-chance = { $exact ->
        [1] { $some } in { $all }
       *[0] about { $some } in { $all }
    }
figure-amount = { $exact ->
        [1] { $near }
       *[0] about { $near }
    }
