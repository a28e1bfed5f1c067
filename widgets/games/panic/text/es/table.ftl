about-guide = En qué fase va la partida, qué hacer ahora y qué se suele olvidar. El tablero lo llevas tú, así que no hay que anotar nada.
about-followed = Anota cada dado y cada ficha de verdad. La aplicación también lleva el tablero, explica cada paso y frena cualquier jugada que rompa una regla.
about-print = Todas las piezas para recortar, una hoja de ayuda y el folleto de reglas, en A4 o carta. Abre el archivo e imprímelo.

# Overrides the shared text.
enter-draw = { $nth ->
        [1] { $who }, roba una ficha. ¿Cuál es?
       *[other] { $who }, roba otra ficha. ¿Cuál es?
    }
    .impossible = Según nuestra cuenta, ya no queda ninguna ficha así en el montón. Comprueba que no se hayan mezclado los descartes.
token-red = Rojo
token-blue = Azul
token-green = Verde
token-yellow = Amarillo
token-joker = Comodín
token-saw = Sierra
token-clock = Reloj

fix-marker = El marcador
    .where = Está a { $badge } de la placa y a { $gears } de los engranajes.
    .badge = Hacia la placa
    .gears = Hacia los engranajes
fix-saw = { $saw ->
       *[head] Sierra de la cabeza
        [left-arm] Sierra del brazo izquierdo
        [right-arm] Sierra del brazo derecho
        [left-leg] Sierra de la pierna izquierda
        [right-leg] Sierra de la pierna derecha
    }
    .back = { $who }: { fix-saw }, 1 casilla hacia atrás
    .forward = { $who }: { fix-saw }, 1 casilla hacia delante
fix-motors = Motores
fix-tokens = Fichas de la mano
    .fewer = { $who }: devolver { THINGS($tokens) }
    .more = { $who }: tomar { THINGS($tokens) }
faces = Qué mueve cada cara del dado
    .six = Haz retroceder una sierra o apaga un motor
    .six-to-attack = Haz retroceder una sierra, apaga un motor o avanza una sierra de un rival
