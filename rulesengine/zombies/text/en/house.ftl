## House rules

option-steps = Squares you can walk
    .about = How far a pawn walks in a turn, before cards and the jeep.
option-chasers = Zombies that chase
    .about = How many of the nearest zombies move in each turn.
option-tiles_per_turn = Tiles each turn
    .about = With more, the Helipad comes sooner.
option-to_kill = Roll to beat a zombie
    .about = This total or more wins a fight.
option-to_take_off = Roll to take off
    .about = This number or more starts the helicopter, or opens the trapdoor.
option-start_lives = Starting lives
    .about = You also start again with these after losing your last life.
option-most_lives = Most lives
    .about = Nobody can have more than this.
option-start_bullets = Starting bullets
    .about = You also start again with these after losing your last life.
option-most_bullets = Most bullets
    .about = Nobody can hold more than this.
option-hand_size = Cards in a hand
    .about = You are dealt this many, and draw up to it each turn.

clash-lives = Players cannot start with { $start } lives (start_lives) if the most is { $most } (most_lives).
clash-bullets = Players cannot start with { $start } bullets (start_bullets) if the most is { $most } (most_bullets).
clash-deal = The town's deck has { $deck } cards, which is too few to deal { $hand } (hand_size) to each of { $players } players.

## A figure inside a sentence, for SAY

say-lives = { $count ->
    [one] 1 life
   *[other] { $count } lives
}
say-bullets = { $count ->
    [one] 1 bullet
   *[other] { $count } bullets
}
say-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
say-new-cards = { $count ->
    [one] 1 new card
   *[other] { $count } new cards
}
say-squares = { $count ->
    [one] 1 square
   *[other] { $count } squares
}
say-tiles = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
say-or-more = { $count ->
    [6] 6
   *[other] { $count } or more
}
say-roll = a { say-or-more }
say-faces = { $count ->
    [2] 2, 3, 4, 5 or 6
    [3] 3, 4, 5 or 6
    [4] 4, 5 or 6
    [5] 5 or 6
   *[6] 6
}
say-nth = { $count ->
    [1] first
    [2] second
    [3] third
    [4] fourth
   *[5] fifth
}
say-word = { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
    .first = { $count ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
       *[6] Six
    }
