file-place = en { $place }
parts-how = Cambia los números para que coincidan con tus piezas, sin borrar ninguna clave. Después abre este archivo en la aplicación, en «Jugadores y opciones», o pásalo a un comando: pasoapaso narrate { $game } --components ARCHIVO

## The file as a whole

file-missing = Ese archivo no existe.
file-read = No se pudo leer el archivo ({ $cause }).
file-write = No se pudo escribir el archivo ({ $cause }). Si ya existía, no ha cambiado.
file-no-folder = No se pudo escribir el archivo, porque su carpeta no existe.
file-empty = El archivo está vacío.
file-size = El archivo es demasiado grande. El límite es de { $megabytes } MB.
file-depth = El archivo tiene unas cosas dentro de otras hasta más de { $most } niveles, que es el límite.
file-kind = { $wanted ->
        [save] Esto no es una partida guardada de Paso a paso.
        [guide] Esto no es una guía de turnos de Paso a paso.
        [components] Esto no es un archivo de piezas de Paso a paso.
       *[other] Este no es el tipo de archivo que Paso a paso necesita aquí.
    } { $found ->
        [save] Es una partida guardada.
        [components] Es un archivo de piezas.
        [progress] Contiene el progreso de alguien en el curso.
       *[other] En sus primeras líneas debería decir "pasoapaso-{ $wanted }".
    }
file-newer = Este archivo tiene el formato { $version }, de un Paso a paso más nuevo. Este lee hasta el formato { $known }, así que actualízalo para abrir el archivo.
file-old-damaged = Este archivo tiene el formato antiguo { $version }, pero está dañado y no se puede actualizar.
file-cut-off = El archivo termina antes de tiempo, en la línea { $line }. Parece que está cortado.
file-syntax = Hay algo mal escrito en la línea { $line }, columna { $column }. Revisa ahí las comillas, las comas, los corchetes y las llaves.
file-line-twice = La línea { $line } repite una clave o un encabezado que ya estaba antes. Deja solo uno.
file-unreadable = El archivo tiene un valor demasiado largo o demasiado profundo para leerlo.
file-other-game = Estas piezas son de { $found }, y el juego es { $wanted }.

## One value

file-key = No hay ninguna clave llamada { $value }. Elige entre: { $valid }.
    .close = No hay ninguna clave llamada { $value }. ¿Querías escribir { $close }?
file-key-missing = Falta la clave { $name }. Puede que se haya borrado o que el archivo esté cortado.
file-key-twice = La clave { $name } aparece dos veces. Deja solo una.
file-word = Aquí no puede ir { $value }. Elige entre: { $valid }.
    .close = Aquí no puede ir { $value }. ¿Querías escribir { $close }?
file-not-table = Aquí hace falta un grupo de claves y valores, no { $value }.
file-not-list = Aquí hace falta una lista entre corchetes, no { $value }.
file-length = La longitud de esta lista debe estar entre { $least } y { $most }, y es { $count }.
    .exactly = La longitud de esta lista debe ser { $least }, y es { $count }.
file-number = Aquí hace falta un número entero entre { $least } y { $most }, no { $value }.
    .exactly = Aquí tiene que ir { $least }, no { $value }.
file-words = Aquí va un texto entre comillas, de hasta { $most } caracteres, o uno para cada idioma, como en {"{"} es = "Niebla", en = "Fog" {"}"}.
file-flag = Aquí tiene que ir true o false, no { $value }.
file-text = Aquí hace falta un texto de una sola línea y de { $most } caracteres como mucho, no { $value }.

## A saved game

save-path = La posición no tiene ninguna parte llamada { $value } que se pueda cambiar aquí.
save-position = Esto lleva a una posición que no puede darse en el juego. Lo que falla es: { $part }.
save-step = Este juego no tiene ningún paso llamado { $value }.
save-argument = Este paso no puede usar { $value }.
save-unfit = La partida no se ha guardado, porque no se abriría tal como está. Da a cada campo su tipo completo, como list[int], y escribe en minúsculas las claves y los nombres de los datos de cada mensaje.
save-message = Este juego no tiene ningún mensaje llamado { $value }.
    .details = Al mensaje { $value } le falta un dato, o tiene uno que no le corresponde.

## Someone's own game

game-none = En este archivo no hay ningún juego. Tiene que dar nombre a un Box, como en JUEGO = Box(...).
game-not-python = Un juego es un archivo de Python, cuyo nombre termina en .py.
game-failed = Falló la línea { $line }. { $cause }
