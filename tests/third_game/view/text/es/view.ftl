piece-climb = Subir
piece-leap = Saltar
how-move = Toca una de las dos opciones.
option-slippery = Escalera resbaladiza
    .about = Si sale impar, bajas 1 peldaño.
    .is-false = No
    .is-true = Sí
sitter-chaser = Bot perseguidor
# Overrides the shared text.
settings-bots = El bot perseguidor salta cuando va por detrás. El bot al azar elige cualquier jugada.
# Overrides the shared text.
hint = Pista
    .from = En el lugar de { $who }, el bot perseguidor dice:
about-guide = A quién le toca y qué hay que hacer.
about-followed = Anota cada tirada real, y la aplicación te la explica.
about-print = Una hoja de ayuda y las reglas.
question-ladder-slippery = ¿Se tarda más con una escalera resbaladiza?
