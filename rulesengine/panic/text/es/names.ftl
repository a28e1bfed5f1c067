title = Panic on the Table
    .name = Panic on the Table
    .edition = Un juego casero, con piezas nuestras
    .about = Un villano ha atado cada muñeco de madera a una mesa con cinco sierras, y uno de ellos es el tuyo. Junta esferas del mismo color para que la policía llegue a tiempo, o escápate cuando se vaya la luz.
    .credit = Panic on the Table es un juego casero para imprimir y jugar, publicado sin firma en un foro en español.

## Phases, and the other headings of the Rules screen

# Overrides the shared text.
phase-setup = Preparación
    .about = Qué intentas conseguir y cómo se prepara la partida.
phase-swap = Cambiar
    .about = Completa tu mano, entrega un grupo si lo tienes y deshazte de las fichas que no quieras.
phase-kept = Fichas retenidas
    .about = Las fichas de sierra y los relojes que no cambiaste hacen su daño.
phase-dice = Dados
    .about = Cambiar tiene un precio: un dado por cada ficha.
phase-draw = Robar
    .about = Recibes fichas nuevas en lugar de las que cambiaste.
phase-resolve = Resolver
    .about = Tus fichas actúan: primero los grupos (como en la fase 1), luego las fichas de sierra y al final los relojes.
phase-keep = Guardar
    .about = Las parejas se quedan para la próxima ronda, y todo lo demás se descarta.
phase-meter = Medidor
    .about = Pasa el tiempo y el villano está más cerca de ganar.
phase-endings = Finales
    .about = Cada jugador tiene su propio final.
phase-variants = Variantes
    .about = Formas de hacer el juego más amable, más despiadado o más difícil.

## Endings. They are nouns, because a name does not tell its owner's gender.

ending-rescued = Rescate
    .about = La policía llegó a tiempo.
ending-escaped = Huida
    .about = Se escapó durante el apagón.
ending-spared = Vida perdonada
    .about = No quedaba nadie más, y el villano le perdonó la vida.
ending-beheaded = Sin cabeza
    .about = La sierra de la cabeza llegó a su casilla roja.
ending-gears = Sin tiempo
    .about = El marcador llegó a los engranajes y todas las sierras arrancaron a la vez.
# Overrides the shared text.
ending-unfinished = Sin terminar
    .about = La partida se suspendió porque duraba demasiado.

## Pieces

saw-name = { $saw ->
   *[head] sierra de la cabeza
    [left-arm] sierra del brazo izquierdo
    [right-arm] sierra del brazo derecho
    [left-leg] sierra de la pierna izquierda
    [right-leg] sierra de la pierna derecha
}
limb-name = { $saw ->
   *[head] la cabeza
    [left-arm] el brazo izquierdo
    [right-arm] el brazo derecho
    [left-leg] la pierna izquierda
    [right-leg] la pierna derecha
}
motor-name = { $motor ->
   *[head] motor de la cabeza
    [arms] motor de los brazos
    [legs] motor de las piernas
}
colour-name = { $colour ->
   *[red] rojo
    [blue] azul
    [green] verde
    [yellow] amarillo
}
# Feminine, for "ficha" and "tirada".
ordinal = { $nth ->
   *[1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
    [7] séptima
    [8] octava
}
squares = { $distance ->
    [one] 1 casilla
   *[other] { $distance } casillas
}

thing-red = { $count ->
    [one] una esfera roja
   *[other] { $count } esferas rojas
}
thing-blue = { $count ->
    [one] una esfera azul
   *[other] { $count } esferas azules
}
thing-green = { $count ->
    [one] una esfera verde
   *[other] { $count } esferas verdes
}
thing-yellow = { $count ->
    [one] una esfera amarilla
   *[other] { $count } esferas amarillas
}
thing-joker = { $count ->
    [one] un comodín
   *[other] { $count } comodines
}
joker-attached = { $count ->
    [one] un comodín unido
   *[other] { $count } comodines unidos
}
thing-joker-red = { joker-attached } al rojo
thing-joker-blue = { joker-attached } al azul
thing-joker-green = { joker-attached } al verde
thing-joker-yellow = { joker-attached } al amarillo
thing-saw = { $count ->
    [one] una ficha de sierra
   *[other] { $count } fichas de sierra
}
thing-clock = { $count ->
    [one] un reloj
   *[other] { $count } relojes
}
thing-spent-saw = { $count ->
    [one] una ficha de sierra gastada
   *[other] { $count } fichas de sierra gastadas
}
thing-spent-clock = { $count ->
    [one] un reloj gastado
   *[other] { $count } relojes gastados
}
