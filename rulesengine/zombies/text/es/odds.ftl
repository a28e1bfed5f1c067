odds-if-again = Si vuelves a tirar
odds-if-shooting = Si gastas { n-bullets }
odds-if-hurt = Si pierdes { the-bite }
odds-first-fight = La primera lucha del camino: { THINGS($foes) }
odds-any-fight = Si lucharas ahora contra un zombi
odds-fight-assumes = Suponemos que nunca huyes, que gastas las balas como el bot prudente y que no hay cartas ni intercambios. Cuenta tu mejor arma.
odds-win = { $count ->
    [one] Ganar la lucha
   *[other] Vencer a los 2 de la casilla
}
odds-die = Perder tu última vida
odds-lives = Vidas perdidas, en promedio
odds-bullets = Balas gastadas, en promedio

odds-escape = { $steps ->
        [0] Escapar por { the-tile }
       *[other] Escapar por { the-tile }, a { n-steps }
    }
    .assumes = { $steps ->
        [0] Suponemos que el centro sigue libre y que lo intentas en cada turno. No contamos las tiradas de los demás.
       *[other] Suponemos que vas por el camino más corto, a pie después de este turno, que nada te detiene y que el centro sigue libre. No contamos las tiradas de los demás.
    }
odds-within = { $turns ->
    [one] En este turno
   *[other] En { $turns } turnos o menos
}
