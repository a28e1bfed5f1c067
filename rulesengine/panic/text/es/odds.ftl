odds-swap = { $count ->
        [0] Si no cambias nada
        [one] Si cambias esa ficha
       *[other] Si cambias esas { $count } fichas
    }
    .unseen = { $count ->
        [0] Si no cambias nada
       *[other] Si cambias { THINGS($tokens) }
    }
    .assumes = Suponemos que llegas a la fase 5, que después de ti nadie cambia fichas ni se va, y que no hay intercambios. { $saws ->
        [0] El daño es el de tus dados, usando cada 6 como el bot prudente.
       *[other] El daño es el de tus fichas de sierra sin cambiar y el de tus dados, usados como lo haría el bot prudente.
    }
odds-set = Formar un grupo
odds-limb = Perder un brazo o una pierna
odds-head = Perder la cabeza
