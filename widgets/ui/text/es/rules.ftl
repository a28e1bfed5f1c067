## Asking

search = Pregunta por una regla
    .placeholder = Escribe tu pregunta
    .clear = Borrar la pregunta
    .examples = Por ejemplo:
answers = { $count ->
    [one] 1 respuesta
   *[other] { $count } respuestas, la mejor primero
}
nothing-found = No encontramos nada.
    .advice = Prueba a nombrar una pieza o a contar qué acaba de pasar en tu partida. Puedes preguntar en español o en inglés.
related = Mira también:
    .line = Mira también: { $titles }
kind-compared = No está en estas reglas
kind-published = No está en nuestro mazo
kind-app = Uso de la aplicación
kind-card = Carta
kind-tile = Loseta

## The glossary

phase-glossary = Glosario
    .about = Cómo se llama cada pieza en español y en inglés.

## Show me

show-me = Muéstramelo
back-to-answers = Volver a las respuestas
back-to-rules = Volver a las reglas
show-again = Empezar de nuevo
next-case = Caso { $nth }/{ $count }. Ver otro
coach-next = Toca «Siguiente» hasta ver esto: «{ $what }»
coach-on = Toca «Siguiente» para llegar a tu jugada.
coach-move = Te toca.
coach-seen = Eso es, tal como dice la frase. Puedes seguir jugando o volver a empezar.
coach-more = Ese es uno de los casos. Toca «{ $nth }/{ $count }» para ver el siguiente.
coach-corrected = Eso es: la corrección ya está en el historial. Con «Deshacer» vuelves atrás, paso a paso.
coach-refused = Las reglas no permiten esa jugada, y la nota roja explica por qué. Puedes seguir jugando desde aquí.
coach-astray = La partida tomó otro camino. Sigue jugando, o empieza de nuevo para ver la regla.
coach-describes = Esto describe el juego, así que no hay nada que jugar. Mira el tablero.
