referee = Mira cada paso. ¿Alguno rompe una regla?
    .none = No hay ningún error.
path-start = Lo justo para jugar
on-a-ruling = La respuesta depende de una decisión nuestra.
answer-right = ¡Correcto!
answer-has = { $who } tiene
answer-mistake = Un error frecuente: «{ $name }».

error-progress-kind = Ese no es un archivo de progreso de Paso a paso.
error-progress-size = Ese archivo es demasiado grande para ser de progreso. El límite es de { $most } kB.
error-progress-syntax = El archivo está cortado o dañado en la línea { $line }, columna { $column }.
error-progress-field = El archivo está dañado: { $field } no puede valer { $value }.
error-progress-newer = Ese progreso se guardó con una versión más nueva de Paso a paso (formato { $version }). Actualiza esta para abrirlo.
