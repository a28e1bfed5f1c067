answers = Respuestas
dead-link = Su enlace a { $link } no funcionará, porque no lleva a un cuaderno que exista. Solo se publican los cuadernos.

error-copy = No se pudieron copiar los cuadernos a { $folder } ({ $cause }).
error-not-notebook = Esto no es un cuaderno de Jupyter. Elige un archivo .ipynb guardado con Jupyter.
    .cut-off = Este cuaderno no se puede leer. Puede que esté cortado, o que se haya estropeado en un editor de texto.
    .damaged = Este cuaderno está dañado: { $cause }
error-language = Este cuaderno está escrito en { $language }, y aquí solo se puede ejecutar Python.
error-too-many = Sus enlaces llevan a más de { $most } cuadernos, que es el límite.
error-cell = La celda { $number }, que empieza por { $start }, falla con { $cause }
    .slow = La celda { $number }, que empieza por { $start }, seguía ejecutándose tras { $cause } segundos, que es el límite.
    .dead = Python se detuvo de golpe en la celda { $number }, que empieza por { $start }.
