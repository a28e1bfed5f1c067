## What a teacher's lesson says where it has no words of its own

own-lesson =
    .path = Más lecciones
    .done = Es justo lo que tenía que pasar.
    .failed = Esa jugada está permitida, pero no cumple el objetivo.

## What may be wrong with one

lesson-folder = Un curso es una carpeta con hasta { $most } lecciones, cada una en un archivo cuyo nombre termina en .toml.
lesson-twice = Su nombre se parece demasiado al de otra lección, { $other }. Cambia uno de los dos.
lesson-empty-beat = Este paso no muestra nada. Ponle say, to, tries o quotes.
lesson-never-reached = Nunca se llega a este paso: { $value } no ocurre a continuación. Las reglas que sí se aplican son { $played }. Si ocurre más tarde, añade through o turns; si hace falta una decisión, añade moves. { lesson-refusal }
lesson-not-refused = Las reglas no rechazan { $value } en este momento. O está permitido, o no le toca a quien aprende.
lesson-done-already = El objetivo ya se cumple antes de que pase nada. Cámbialo, o añade applies con una regla que tenga que aplicarse.
lesson-unsolved = Esta solución no cumple el objetivo. Falla en esto: { $unmet }. { lesson-refusal }
    .waiting = Esta solución termina cuando a quien aprende aún le queda algo por decidir: añade esa jugada, o carry_on = true. Falla en esto: { $unmet }. { lesson-refusal }
lesson-wrong-refused = Aquí van jugadas que están permitidas, pero que no cumplen el objetivo. { lesson-refusal }
lesson-moves-unused = Algunas de estas jugadas no llegan a hacerse. Añade un paso cuyo to venga después de ellas, o quítalas.
lesson-breaks = El código del propio juego falla al jugar desde aquí: { $cause }
lesson-wrong-works = Estas jugadas tenían que fallar, pero cumplen el objetivo.
lesson-no-piece = En este momento no hay ninguna pieza llamada { $value } en el tablero.
lesson-refusal = { $refused ->
    [0] {""}
   *[other] Las reglas rechazaron una de las jugadas: { "es" ->
        [es] { $es }
       *[en] { $en }
    }
}
