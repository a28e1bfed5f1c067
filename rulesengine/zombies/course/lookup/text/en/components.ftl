tile-gets = When it is laid, it gets { $zombies ->
        [0] no zombies
        [one] 1 { NAME($foe) }
       *[other] { $zombies } { NAME($foe, form: "many") }
    }, { $lives ->
        [0] no lives
        [one] 1 life
       *[other] { $lives } lives
    } and { $bullets ->
        [0] no bullets
        [one] 1 bullet
       *[other] { $bullets } bullets
    }.
tile-copies = { $count ->
        [0] There are none
        [one] There is 1
       *[other] There are { $count }
    } among { NAME($pack, form: "of") } tiles.
card-copies = { $count ->
        [0] There are none
        [one] There is 1
       *[other] There are { $count }
    } in { NAME($pack, form: "of") } deck.
