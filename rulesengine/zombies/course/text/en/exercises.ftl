exercise-who-is-chased = Ana's turn is ending, and Luis plays next. After the zombies move, how far are they from Luis?
exercise-which-three-move = Ana's turn is ending, and Luis plays next. Touch the zombies that move.
