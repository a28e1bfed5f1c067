## House rules

option-hand_size = Tokens in a hand
    .about = A bigger hand makes more sets, but also holds more saws and clocks.

clash-set = A set of { $size } spheres (set_size) does not fit in a hand of { $hand } tokens (hand_size).
clash-deal = There are { $tokens } tokens, which is too few to deal { $hand } (hand_size) to each of { $players } players.

## A figure inside a sentence, for SAY

say-word = { $count ->
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
   *[8] eight
}
