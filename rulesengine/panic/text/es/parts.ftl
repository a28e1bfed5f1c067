## The comments in an owner's components file

parts = El reglamento viene sin las piezas, así que los números que damos aquí son nuestros, no del autor.
parts-tokens = Cuántas fichas hay de cada tipo, de 0 a 99: esferas rojas (red), azules (blue), verdes (green) y amarillas (yellow), comodines (joker), fichas de sierra (saw) y relojes (clock). Sin contar los comodines, hacen falta al menos 30.
parts-meter = El medidor.
    .dice = Los dados de cada casilla entre la placa y los engranajes, empezando por la placa: de 1 a 5 en cada una. El marcador empieza en el centro, así que el número de casillas es impar, de 3 a 21.
    .blackout = A cuántas casillas del centro está el apagón, hacia la placa.
parts-saws = Las sierras.
    .advances = Cuántos avances llevan una sierra desde su base hasta la casilla roja, de 1 a 8.
    .faces = La sierra que mueve cada cara del dado, del 1 al 5. Según el reglamento, el 1 es la cabeza (head); el 2 y el 3, los brazos (arm); y el 4 y el 5, las piernas (leg). Puedes intercambiar izquierda (left) y derecha (right).
parts-motors = Las sierras que mueve cada motor: el de la cabeza (head), el de los brazos (arms) y el de las piernas (legs). Cada sierra tiene un solo motor.

## What may be wrong with it

parts-too-few = Hay muy pocas fichas: { $count }, sin contar los comodines. Hacen falta { $least } para repartir a una mesa completa.
parts-no-set = Ningún color tiene 3 esferas, así que nadie podría formar un grupo sin comodines.
parts-no-middle = El medidor tiene { $count } casillas con dados. Tiene que ser un número impar, para que el marcador pueda empezar en el centro.
parts-each-saw = La { saw-name } ({ $saw }) tiene que aparecer aquí exactamente una vez. Veces que aparece: { $count }.

thing-head = la cabeza
thing-left-arm = el brazo izquierdo
thing-right-arm = el brazo derecho
thing-left-leg = la pierna izquierda
thing-right-leg = la pierna derecha
