odds-if-again = If you roll again
odds-if-shooting = If you spend { n-bullets }
odds-if-hurt = If you lose { the-bite }
odds-first-fight = The first fight on the way: { THINGS($foes) }
odds-any-fight = If you fought a zombie now
odds-fight-assumes = This assumes that you never flee, that you spend bullets as the careful bot would, and that there are no cards or trades. Your best weapon counts.
odds-win = { $count ->
    [one] Winning the fight
   *[other] Beating both on the square
}
odds-die = Losing your last life
odds-lives = Lives lost, on average
odds-bullets = Bullets spent, on average

odds-escape = { $steps ->
        [0] Escaping from { the-tile }
       *[other] Escaping from { the-tile }, { n-steps } away
    }
    .assumes = { $steps ->
        [0] This assumes that the centre stays clear and that you try every turn. Other players' rolls are not counted.
       *[other] This assumes that you take the shortest way, on foot after this turn, that nothing stops you and that the centre stays clear. Other players' rolls are not counted.
    }
odds-within = { $turns ->
    [one] This turn
   *[other] Within { $turns } turns
}
