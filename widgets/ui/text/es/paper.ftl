paper-title = { $game } · Para imprimir
paper-how = Cómo imprimirlo
    .steps = Pulsa Ctrl+P (Cmd+P en un Mac). Elige A4 o Carta, en vertical, con la escala al 100 % y sin encabezados ni pies de página. Puede ser en blanco y negro. Esta nota no se imprime.
    .cut-outs = Imprime las piezas por una sola cara.

paper-aid = Hoja de ayuda
    .todo = Qué hacer
    .forgotten = Se suele olvidar
    .winning = Cómo se gana
    .summary = Este resumen es nuestro. El folleto dice de dónde sale cada regla.
paper-booklet = Folleto de reglas
    .ours = La redacción de este folleto es nuestra, de Paso a paso.
    .key = De dónde sale cada regla
    .why = Por qué:
paper-cut-outs = Piezas para recortar
