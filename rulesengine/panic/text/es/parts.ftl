## The comments in an owner's components file

parts = { $own ->
    [1] Estas son tus propias piezas.
   *[0] El reglamento viene sin las piezas, así que los números que damos aquí son nuestros, no del autor.
}
parts-tokens = Cuántas fichas hay de cada tipo, de 0 a 99: esferas rojas (red), azules (blue), verdes (green) y amarillas (yellow), comodines (joker), fichas de sierra (saw) y relojes (clock). Sin contar los comodines, hacen falta al menos 30.
parts-meter = El medidor.
    .dice = Los dados de cada casilla entre la placa y los engranajes, empezando por la placa: de 1 a 5 en cada una, y de 3 a 21 casillas. El marcador empieza en el centro. Si el tuyo empieza en otra casilla, o si hay un número par, añade una línea como start = 5, contando desde la placa.
    .blackout = A cuántas casillas de la salida está el apagón, hacia la placa.
parts-saws = Las sierras.
    .advances = Cuántos avances llevan una sierra desde su base hasta la casilla roja, de 1 a 8. Si los carriles son distintos, indica los cinco: | advances = {"{"} head = 5, left-arm = 3, right-arm = 3, left-leg = 4, right-leg = 4 {"}"}
    .faces = La sierra que mueve cada cara del dado, del 1 al 5. Según el reglamento, el 1 es la cabeza (head); el 2 y el 3, los brazos (arm); y el 4 y el 5, las piernas (leg). Puedes intercambiar izquierda (left) y derecha (right).
parts-motors = Las sierras que mueve cada motor: el de la cabeza (head), el de los brazos (arms) y el de las piernas (legs). Cada sierra tiene un solo motor.

## What may be wrong with it

parts-too-few = Hay muy pocas fichas: { $count }, sin contar los comodines. Hacen falta { $least } para repartir a una mesa completa.
parts-no-set = Ningún color tiene 3 esferas, así que nadie podría formar un grupo sin comodines.
parts-no-middle = El medidor tiene { $count } casillas con dados, así que no hay una central. Indica dónde empieza el marcador, contando desde la placa, con una línea como start = 2.
parts-each-saw = La { saw-name } ({ $saw }) tiene que aparecer aquí exactamente una vez. Veces que aparece: { $count }.

thing-head = la cabeza
thing-left-arm = el brazo izquierdo
thing-right-arm = el brazo derecho
thing-left-leg = la pierna izquierda
thing-right-leg = la pierna derecha
