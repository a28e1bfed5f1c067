lesson-saws = Las fichas de sierra
    .beat-1 = Esta ficha cuadrada es una ficha de sierra. Mueve una de tus sierras.
    .beat-2 = Tú eliges cuál.
    .task = Eres Ana y tienes una ficha de sierra. Úsala sin perder la cabeza.
    .hint = Tu sierra de la cabeza está a 1 casilla del rojo. Toca cualquier otra.
    .done = Lo más seguro es elegir una sierra que esté lejos del rojo.
    .failed = La sierra de la cabeza estaba a 1 casilla del rojo.
