## House rules

option-steps = Casillas que avanzas
    .about = Cuánto avanza un peón en un turno, sin contar las cartas ni el jeep.
option-chasers = Zombis que persiguen
    .about = Cuántos de los zombis más cercanos se mueven en cada turno.
option-tiles_per_turn = Losetas por turno
    .about = Con más, el Helipuerto sale antes.
option-to_kill = Tirada para vencer a un zombi
    .about = Con este total o más ganas la lucha.
option-to_take_off = Tirada para despegar
    .about = Con este número o más arranca el helicóptero o se abre la trampilla.
option-start_lives = Vidas al empezar
    .about = También vuelves a empezar con ellas si pierdes tu última vida.
option-most_lives = Máximo de vidas
    .about = Nadie puede tener más.
option-start_bullets = Balas al empezar
    .about = También vuelves a empezar con ellas si pierdes tu última vida.
option-most_bullets = Máximo de balas
    .about = Nadie puede llevar más.
option-hand_size = Cartas en la mano
    .about = Las que recibes al empezar. En cada turno robas hasta tenerlas.

clash-lives = No se puede empezar con { $start } vidas (start_lives) si el máximo es { $most } (most_lives).
clash-bullets = No se puede empezar con { $start } balas (start_bullets) si el máximo es { $most } (most_bullets).
clash-deal = El mazo de la ciudad tiene { $deck } cartas, y no alcanzan para dar { $hand } (hand_size) a cada uno de los { $players } jugadores.

## A figure inside a sentence, for SAY

say-lives = { $count ->
    [one] 1 vida
   *[other] { $count } vidas
}
say-bullets = { $count ->
    [one] 1 bala
   *[other] { $count } balas
}
say-cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
say-new-cards = { $count ->
    [one] 1 carta nueva
   *[other] { $count } cartas nuevas
}
say-squares = { $count ->
    [one] 1 casilla
   *[other] { $count } casillas
}
say-tiles = { $count ->
    [one] 1 loseta
   *[other] { $count } losetas
}
say-or-more = { $count ->
    [6] 6
   *[other] { $count } o más
}
say-roll = un { say-or-more }
say-faces = { $count ->
    [2] 2, 3, 4, 5 o 6
    [3] 3, 4, 5 o 6
    [4] 4, 5 o 6
    [5] 5 o 6
   *[6] un 6
}
say-nth = { $count ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
   *[5] quinta
}
say-word = { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
    .first = { $count ->
        [2] Dos
        [3] Tres
        [4] Cuatro
        [5] Cinco
       *[6] Seis
    }
