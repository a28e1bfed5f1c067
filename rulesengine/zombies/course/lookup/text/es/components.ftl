tile-gets = Al colocarla lleva { $zombies ->
        [one] 1 { NAME($foe) }
       *[other] { $zombies } { NAME($foe, form: "many") }
    }, { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    } y { $bullets ->
        [one] 1 bala
       *[other] { $bullets } balas
    }.
tile-copies = { $count ->
        [0] No hay ninguna
       *[other] Hay { $count }
    } entre las losetas { NAME($pack, form: "of") }.
card-copies = { $count ->
        [0] No hay ninguna
       *[other] Hay { $count }
    } en el mazo { NAME($pack, form: "of") }.
