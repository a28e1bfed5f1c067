example-1 = ¿Cómo se gana?
example-2 = ¿Qué hago en mi turno?
example-3 = Me salió impar
example-4 = ¿Qué es un peldaño?
term-rung = Peldaño
    .about = Cada uno de los 10 escalones de la escalera.
