report = Quién entendió qué
    .pupils = { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }
others = { $count } más
remark-idle = Todavía no hay respuestas de { $names }.
remark-uncounted = Algunas respuestas de { $names } son de cuando no se guardaban los intentos ni los errores. Su nivel es exacto, pero pudo haber más intentos y más fallos.
remark-unknown = { $count ->
        [one] Hay 1 regla que esta versión no conoce y que no sale
       *[other] Hay { $count } reglas que esta versión no conoce y que no salen
    } en los gráficos. En las filas y en el CSV está todo.

## The chart

chart = Estudiantes y reglas
    .rule = Regla, de más a menos difícil
    .pupil = Estudiante
    .score = Acertadas en el último intento
    .marks = Cómo van
    .counts = Aciertos / intentos
    .cell = aciertos: { $right } de { $tries }
pupil-missed = falló la última vez
pupil-learning = acertó la última vez
pupil-mastered = la domina
pupil-new = sin intentar
hardest = Las reglas, de más a menos difícil:
rule-figures = Con fallo la última vez: { $missed } de { $tried }; respuestas incorrectas: { $misses } de { $tries }.

## Misreadings

commonest = Los errores más frecuentes
    .none = No hay ningún error frecuente registrado.
    .more = Ver más ({ $count ->
        [one] queda 1
       *[other] quedan { $count }
    })
chosen = { $pupils ->
        [one] 1 estudiante
       *[other] { $pupils } estudiantes
    }, { $times ->
        [one] una vez
       *[other] { $times } veces
    }
    .who = Aparece en las respuestas de { $names }.
position = Preguntar a la clase
    .question = Para preguntar a la clase:
    .mistaken = Con este error:
    .right = Según la regla:
    .leave = Volver al informe

## Files

problems = { $count ->
        [one] 1 archivo que revisar
       *[other] { $count } archivos que revisar
    }
problem-folder = En esta carpeta no hay archivos que se puedan leer.
problem-repeated = No añade nada a { $file }, así que no se cuenta.
problem-joined = Es de la misma persona que { $file }, así que se unieron los dos. Cada respuesta cuenta una sola vez.
problem-shared = Lleva un nombre distinto al de { $file }, pero tienen respuestas en común, como cuando dos personas comparten navegador. Se cuentan los dos.
error-nothing-read = No se pudo leer ningún progreso.
    .more = Otros archivos con problemas: { $count }.
error-no-place = Indica la carpeta o los archivos que exportaron tus estudiantes.
error-too-many = Son demasiados archivos o carpetas. El límite es de { $most } archivos, así que elige una carpeta que solo tenga los exportados.
error-too-much = Entre todos, esos archivos ocupan demasiado. El límite es de { $megabytes } MB.
error-misreading = Nadie de esta clase cometió un error llamado { $value }. Usa un id de misreadings().
error-no-position = Ningún ejercicio tiene una posición para { $value }.
