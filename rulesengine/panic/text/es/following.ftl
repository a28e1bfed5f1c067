ask-correct = ¿Qué es distinto en tu tablero?
correct-marker = Corrección: { $towards ->
        [badge] { towards-badge }
       *[gears] { towards-gears }
    }
    .why = No lo hizo ninguna regla. Lo hiciste tú, para que la pantalla coincida con tu tablero.
correct-saw = Corrección: en la mesa de { $who }, la { saw-name } { $forwards ->
        [1] avanza
       *[0] retrocede
    } 1 casilla y { $distance ->
        [0] llega a la roja.
       *[other] queda a { squares } de la roja.
    }
    .why = { correct-marker.why }
refuse-correct-early = Todavía no se ha movido nada. Termina primero la preparación.
refuse-correct-now = Hay algo a medio resolver. Toca «Siguiente» para terminarlo o «Deshacer» para anularlo, y después haz tu corrección.
refuse-correct-saw = La { saw-name } ya está en ese extremo de su carril.
