exercise-who-is-chased = Termina el turno de Ana y después juega Luis. Cuando los zombis se muevan, ¿a qué distancia estarán de Luis?
exercise-which-three-move = Termina el turno de Ana y después juega Luis. Toca los zombis que se mueven.
