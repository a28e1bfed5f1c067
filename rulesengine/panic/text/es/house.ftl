## House rules

option-hand_size = Fichas en la mano
    .about = Con más fichas salen más grupos, pero también más sierras y relojes.

clash-set = Un grupo de { $size } esferas (set_size) no cabe en una mano de { $hand } fichas (hand_size).
clash-deal = Hay { $tokens } fichas, y no alcanzan para dar { $hand } (hand_size) a cada uno de los { $players } jugadores.

## A figure inside a sentence, for SAY

say-word = { $count ->
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
   *[8] ocho
}
