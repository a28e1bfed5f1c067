name-z5 = Campus
    .the = el campus
    .of = del campus
phase-z5 = Campus (z5)
    .about = Una escuela con edificios grandes y llenos de provisiones, y otro helipuerto. No tiene reglas propias.
add-z5 = Entra en juego el campus, con un montón de { $tiles } losetas y un mazo de { $cards } cartas.
    .why = No se puede robar de su montón hasta que la Entrada a la Escuela salga del montón de la ciudad. Tiene edificios grandes, muchas fichas de vida y su propio helipuerto.

## Rules

rule-school =
    .title = El campus
    .entrance = La Entrada a la Escuela conecta el campus con la ciudad y, una vez dentro, no cambia ninguna regla.

## Tiles

name-school-entrance = Entrada a la Escuela
    .the = la Entrada a la Escuela
name-campus-helipad = Helipuerto del campus
    .the = el Helipuerto del campus
name-campus-hospital = Hospital del campus
    .the = el Hospital del campus
name-science-centre = Centro de ciencias
    .the = el Centro de ciencias
name-dormitory = Residencia
    .the = la Residencia
name-medical-school = Facultad de Medicina
    .the = la Facultad de Medicina
name-administration = Secretaría
    .the = la Secretaría
name-gym = Gimnasio
    .the = el Gimnasio
name-recreation-hall = Sala de juegos
    .the = la Sala de juegos
name-campus-crossroads = Cruce del campus
    .the = un cruce del campus
name-campus-car-park = Estacionamiento del campus
    .the = un estacionamiento del campus

## Cards

name-dumbbell = Pesa
name-long-ruler = Regla larga
name-first-aid-kit = Botiquín
name-top-marks = Nota máxima
name-surprise-test = Examen sorpresa
name-school-bell = Timbre del recreo
