## The first sheet

paper-make = Cómo fabricar el juego
    .print = Imprime las hojas siguientes por una sola cara, al 100 %.
    .glue = Usa cartulina o pega las hojas en una caja de cereales. Las fichas no deben transparentarse.
    .cut = Recorta por las líneas discontinuas, y solo por esas.
    .join = Si el medidor tiene varias tiras, pega cada una sobre la pestaña de la anterior.
    .build = Pon la cabeza, los brazos y las piernas en sus recuadros. No los pegues: ¡quizá haya que quitarlos!
    .ruler = Al 100 %, esta línea mide 10 cm.
paper-contents = Comprueba que no falta nada
    .ours = { $own ->
        [1] Los dibujos son nuestros, y sus números salen de tu propio archivo de piezas.
       *[0] El reglamento no trae las piezas, así que ni estos dibujos ni sus números salen de él.
    }
    .shared = Para todos
    .players = Para repartir
    .missing = No incluido
paper-item =
    .red = Esferas rojas (triángulo)
    .blue = Esferas azules (anillo)
    .green = Esferas verdes (cuadrado)
    .yellow = Esferas amarillas (estrella)
    .joker = Comodines
    .saw = Fichas de sierra
    .clock = Relojes
    .meter = Medidor de { $squares } casillas
    .marker = Marcador
    .tables = Mesas
    .limbs = Cabezas, brazos y piernas
    .saws = Sierras
    .motors = Fichas de motor
    .die = Dado de seis caras

## The pieces

paper-meter = El medidor
    .how = Recorta cada tira entera y únelas en orden.
    .tab = Pega aquí la tira { $next }
    .start = Inicio
paper-marker = Marcador
paper-tokens = { $pages ->
        [one] Las fichas
       *[other] Las fichas ({ $page } de { $pages })
    }
    .how = Corta primero las filas, y luego cada fila en cuadrados.
paper-token =
    .red = Rojo
    .blue = Azul
    .green = Verde
    .yellow = Amarillo
    .joker = Comodín
    .saw = Sierra
    .clock = Reloj
paper-table = Una mesa y sus piezas
    .how = Recorta la mesa entera, y las piezas de abajo una por una.
    .of = Esta mesa es de
    .base = Base
    .red = Roja
    .off = Apagado
