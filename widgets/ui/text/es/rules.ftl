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
coach-next = Toca «Siguiente» hasta ver esto: «{ $what }»
coach-on = Toca «Siguiente» para llegar a tu jugada.
coach-move = Te toca.
coach-seen = Así funciona la regla. Puedes seguir jugando o empezar de nuevo.
coach-astray = La partida tomó otro camino. Sigue jugando, o empieza de nuevo para ver la regla.
coach-describes = Esta regla sirve para seguir una partida en una mesa de verdad, así que aquí no se aplica. Toca «Siguiente» para ver las piezas que podrías corregir.
default-components = Este ejemplo usa nuestras piezas, no las tuyas.
