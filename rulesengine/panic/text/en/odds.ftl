odds-swap = { $count ->
        [0] If you swap nothing
        [one] If you swap that token
       *[other] If you swap those { $count } tokens
    }
    .unseen = { $count ->
        [0] If you swap nothing
       *[other] If you swap { THINGS($tokens) }
    }
    .assumes = This assumes that you reach phase 5, that nobody after you swaps or leaves, and that nobody trades. { $saws ->
        [0] The harm is from your dice, with each 6 used as the careful bot would.
       *[other] The harm is from your kept saw tokens and your dice, used as the careful bot would.
    }
odds-set = Making a set
odds-limb = Losing an arm or a leg
odds-head = Losing your head
