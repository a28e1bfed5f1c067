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
correct-motor = Corrección: en la mesa de { $who }, el { motor-name } queda { $off ->
        [1] apagado.
       *[0] encendido.
    }
    .why = Lo anotaste tú, para que la pantalla coincida con tu tablero.
correct-token = Corrección: { $more ->
        [1] { $who } toma { THINGS($tokens) }.
       *[0] { $who } devuelve { THINGS($tokens) } al montón.
    }
    .why = { correct-motor.why }
refuse-correct-unheld = { $who } no tiene ninguna ficha así.
refuse-correct-hand = No cabe en la mano de { $who }: está llena, o está descansando. Quita primero la ficha equivocada.
refuse-correct-no-token = Todas las fichas así están en alguna mano o en la caja.
refuse-correct-early = Todavía no se ha movido nada. Termina primero la preparación.
refuse-correct-now = Hay algo a medio resolver. Toca «Siguiente» para terminarlo o «Deshacer» para anularlo, y después haz tu corrección.
refuse-correct-saw = La { saw-name } ya está en ese extremo de su carril.
