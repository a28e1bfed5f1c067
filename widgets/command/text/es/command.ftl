help = Paso a paso te enseña juegos de mesa, regla por regla.
    .app = Abre la aplicación en tu navegador.
    .notebooks = Copia los cuadernos del libro a DIR (nunca encima de uno que hayas editado) y abre JupyterLab.
    .serve = Da a una clase un enlace a un cuaderno, y a los que enlaza, con tableros vivos y sin código.
    .export = Ejecuta un cuaderno y lo convierte en una sola página, para enviar o imprimir.
    .rules = Responde a una pregunta sobre las reglas, o las muestra todas con su origen.
    .narrate = Cuenta una partida entre bots, paso a paso.
    .replay = Cuenta una partida guardada.
    .simulate = Juega muchas partidas entre bots y cuenta cómo terminan.
    .lessons = Muestra las lecciones del curso de un juego.
    .quiz = Escribe una hoja de ejercicios y, al final, sus respuestas. Con -o, como página con dibujos.
    .report = Dice quién entendió qué, a partir de una carpeta de progresos exportados. Con -o, como página con dibujos.
    .components = Escribe las piezas del juego como un archivo TOML, para que lo edites.
    .print = Crea una página para imprimir: una hoja de ayuda, las reglas y las piezas recortables que haya.
    .site = Crea una carpeta que puedes subir a cualquier alojamiento web estático. Funciona sin servidor y sin conexión.
help-flags =
    .lang = el idioma; si no lo indicas, el de tu equipo
    .players = cuántos jugadores hay
    .seed = el número de la partida: el mismo número da la misma partida
    .bot = qué bot juega; si no lo indicas, el primero del juego
    .option = una opción del juego; puedes poner varias
    .games = cuántas partidas; si no lo indicas, 1000
    .workers = cuántos procesos se reparten las partidas; si no lo indicas, 1
    .count = cuántas preguntas; si no lo indicas, 10
    .rule = pregunta solo por esta regla; repítelo para añadir más
    .components = un archivo con tus propias piezas
    .game = un archivo de Python con un juego tuyo; entonces no hace falta nombrarlo
    .course = una carpeta con lecciones tuyas
    .notebooks = añade JupyterLite, con el libro o con todos los archivos de tu carpeta
    .save = guarda además la partida en este archivo
    .output = escribe en este archivo
    .json = escribe JSON, para que lo lea otro programa
    .csv = escribe CSV, para una hoja de cálculo
    .misreadings = cuántos errores de cada juego llevan una posición; si no lo indicas, 5
    .port = el puerto en el que escuchar
    .host = la dirección en la que escuchar; con 0.0.0.0 puede entrar cualquiera de tu red
    .visitors = cuántas pestañas puede haber abiertas a la vez; si no lo indicas, 40
    .no-browser = no abre el navegador
    .copy-only = copia el libro y lo marca como de confianza, sin abrir JupyterLab
help-games = Juegos (GAME) y sus opciones. El primer valor es el predeterminado. Las reglas de la casa llevan su intervalo y, entre paréntesis, su valor normal.

serving = Paso a paso está en { $address } (usa Ctrl+C para detenerlo).
    .shared = { $visitors ->
        [one] Hay espacio para 1 visitante.
       *[other] Hay espacio para { $visitors } visitantes a la vez.
    } Cualquiera de tu red puede entrar en:
    .no-network = Parece que este equipo no está conectado a una red, así que nadie más puede entrar todavía.
    .unencrypted = El tráfico entre el servidor y sus kernels, dentro de este equipo, va sin cifrar. Para cifrarlo necesitas versiones más recientes de ipykernel, jupyter-client y pyzmq.
checking = Comprobando { $file }…
copied = Los cuadernos están en { $folder }.
    .kept = { $file } es distinto del nuestro, así que se quedó como estaba.
written = Ya está listo { $file }.
narrating = { $title }, partida número { $seed }
simulating = Jugando
interrupted = Detenido.
simulated = { $games ->
        [one] 1 partida, de { $rounds } rondas. Así terminó para los jugadores:
       *[other] { $games } partidas, de { $rounds } rondas en promedio. Así terminaron para los jugadores:
    }
    .speed = { $inputs } decisiones, tiradas y robos, a { $speed } por segundo.
quiz = { $title }: ¿qué pasa ahora?
    .answers = Respuestas
percent = { NUMBER($value, minimumFractionDigits: 1) } %

error-command = No hay ningún comando llamado { $value }. Elige entre: { $valid }.
error-flag = Aquí no se puede usar { $value }. Elige entre: { $valid }.
error-flag-value = Ese argumento se escribe así: { $usage }
error-extra = Sobra { $value }. Consulta pasoapaso --help.
error-no-game = Falta el juego. Elige entre: { $valid }.
error-no-file = Falta la partida guardada: pasoapaso replay ARCHIVO
error-no-notebook = Falta el cuaderno: pasoapaso { $command } CUADERNO.ipynb
error-over-notebook = -o indica la página web que se va a escribir, que no puede ser un cuaderno ni un PDF. Prueba con -o { $name }.html, e imprime esa página si quieres un PDF.
error-no-exports = Faltan los archivos que exportaron tus estudiantes, o su carpeta: pasoapaso report ARCHIVO...
error-json-or-csv = Elige --json o --csv, pero no los dos.
error-no-folder = Falta dónde crear el sitio: pasoapaso site DIR
error-page-or-json = -o escribe una página para imprimir, así que no puede ir con --json. Quita uno de los dos.
error-no-output = Falta dónde escribir la página: pasoapaso { $command } -o { $name }.html
error-option-form = Una opción se escribe CLAVE=VALOR, no { $value }. Las claves son: { $valid }.
error-host = { $value } no es una dirección de este equipo. Para que entre cualquiera de tu red, escribe --host 0.0.0.0
error-port-busy = Otro programa está usando el puerto { $port }. Elige otro con --port.
error-port-denied = No tienes permiso para usar el puerto { $port }. Elige uno entre 1024 y 65535 con --port.
error-system = El sistema no permitió algo que hacía falta: { $cause }
