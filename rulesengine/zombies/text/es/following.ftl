## The cards of the box

real-deal = Reparte a cada jugador { SAY("cards", $house_hand_size) } de tu caja.
    .why = Nuestras cartas no son las de la caja, así que la aplicación no las sigue. Cuando una carta cambie algo, toca «Corregir» y anota lo que hizo.
real-draw = { $who } roba cartas del mazo hasta tener { $house_hand_size } en la mano.
    .why = Se hace una vez por turno. Los objetos que están en la mesa no cuentan { $house_hand_size ->
        [one] como esa carta
       *[other] entre esas { $house_hand_size }
    }.
real-death = { death }
    .why = Quedarte sin vidas no te elimina. Pero tu movimiento termina, descartas todas tus cartas y objetos, y robas { SAY("new-cards", $house_hand_size) }.
real-expansion = Entra en juego una expansión: { NAME($pack) }, con { $tiles } losetas.
    .why = Mezcla sus cartas en un mazo aparte, junto al de la ciudad.

## Corrections

ask-correct = ¿Qué es distinto en tu mesa?
name-correction = Tu carta
why-correct = Lo anotaste tú, por una carta o para que la pantalla coincida con tu mesa.
correct-lives = Corrección: ahora { $who } tiene { n-lives }.
    .why = { why-correct }
correct-bullets = Corrección: ahora { $who } tiene { n-bullets }.
    .why = { why-correct }
correct-steps = Corrección: ahora el movimiento de { $who } es de { n-steps } en total.
    .why = { why-correct } Vale para el movimiento que está en marcha o, si no, para el siguiente.
correct-roll = Corrección: ahora la tirada de { $who } suma { $total }, y para ganar hace falta un { $needed }.
    .why = Lo anotaste tú, porque un arma o una carta cambia la tirada.
correct-add = Corrección: hay un { foe } más en { the-tile }.
    .why = { why-correct }
correct-remove = Corrección: hay un { foe } menos en { the-tile }.
    .why = { why-correct }
correct-pawn = Corrección: el peón de { $who } pasa a la casilla marcada, en { the-tile }.
    .why = { why-correct }
correct-counter = Corrección: en { the-tile }, la casilla marcada { $kind ->
        [life] tiene ahora una vida
        [bullet] tiene ahora una bala
        [none] ya no tiene ninguna ficha
       *[face-down] tiene ahora una ficha boca abajo
    }.
    .why = { why-correct }
correct-tile = Corrección: en el lugar marcado va { the-tile }.
    .why = Si había otra loseta, ha vuelto a su montón. Revisa hacia dónde mira la nueva, y sus zombis y fichas.
correct-turn = Corrección: { the-tile } mira ahora hacia otro lado.
    .why = Revisa que sus zombis y fichas estén donde están en tu mesa.
correct-lift = Corrección: { the-tile } vuelve a su montón, sin nada encima.
    .why = { why-correct }

refuse-correct-early = Todavía no se ha movido nada. Termina primero la preparación.
refuse-correct-now = Alguien acaba de perder su última vida. Toca «Siguiente» para seguir o «Deshacer» para anularlo, y después haz tu corrección.
refuse-correct-roll = No hay ninguna tirada de lucha pendiente. Anota primero el dado, y después lo que le suma una carta.
refuse-correct-no-zombie = En esa casilla no hay ningún zombi.
refuse-correct-there = El peón de { $who } ya está ahí.
refuse-correct-steps = A { $target } ya no le quedan casillas que quitar.
refuse-correct-last-life = Así { $target } se quedaría sin vidas. Si eso pasó, lleva su peón a la Plaza Central y ponle { SAY("lives", $house_start_lives) } y { SAY("bullets", $house_start_bullets) }.
refuse-correct-same = Esa casilla ya está así.
refuse-correct-laying = Se está colocando una loseta. Termina con ella, o toca «Deshacer», y después haz tu corrección.
refuse-correct-town-square = La Plaza Central nunca se mueve.
refuse-correct-tile = Así el mapa no encajaría: cada calle debe dar a otra calle, y tiene que poder llegarse a todas las losetas.
refuse-correct-pawn = El peón de { $who } se quedaría sin sitio. Muévelo primero.
