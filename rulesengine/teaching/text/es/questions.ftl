exercise-own = { "es" ->
    [es] { $es }
   *[en] { $en }
}
given-dice = { $count ->
    [one] En el dado saldrá un { $dice }.
   *[other] En los dados saldrán { $dice }, en ese orden.
}

error-words = Una pregunta, y cada una de sus opciones, necesita su texto: es="...", en="..." o los dos, de { $most } caracteres como máximo.
error-two-ways = Una pregunta no puede llevar { $first } y { $second } a la vez. Quita uno de los dos.
error-question-over = Esa partida ya terminó, así que no queda nada que preguntar.
error-question-followed = Una partida con árbitro espera dados de verdad, así que no puede corregir una pregunta. Usa Game.situation.
error-through = through tiene que ser una fase, no { $value }. Elige entre: { $valid }.
error-aspect = No hay ningún dato llamado { $value }. Elige entre: { $valid }. Si es de otro jugador, añade su nombre.
error-goal-empty = Un objetivo, y cada opción, necesita al menos un dato que comprobar.
error-bounds = { $value } no es un intervalo válido para { $name }. Un intervalo lleva "least", "most" o los dos, y solo sirve para números.
error-choices = choices tiene que ser una lista de entre 2 y { $most } diccionarios, cada uno con su texto y sus datos.
error-no-right-choice = Esta pregunta no tiene respuesta correcta: ninguna opción coincide con lo que pasa, que es { $truth }.
error-one-outcome = Aquí solo hay un resultado que ofrecer. Pregunta por otro dato, llega más lejos con through= o pon tus opciones en choices=.
error-nothing-happens = No pasa nada hasta que { $who } elija. Pon su jugada en moves=, o pídela con answer= o goal=.
error-nothing-asked = { $who } no tiene nada que elegir en esta fase. Llega más lejos con through=, o pregunta qué pasa con about=.
error-move = { $value } no es una jugada que se pueda hacer aquí. Estas sí: { $valid }.
error-move-unused = La jugada { $value } no llega a hacerse en esta fase. Llega más lejos con through=, o quítala.
error-line-fails = Esas jugadas no cumplen el objetivo.
error-no-line = Esta pregunta no tiene respuesta correcta: ninguna forma de jugar cumple su objetivo.
error-no-line-found = No ha aparecido ninguna respuesta correcta en { $tries } jugadas. Si la hay, ponla en moves=.
