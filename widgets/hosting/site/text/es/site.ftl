# El comando

downloading = Descargando Pyodide, que ejecuta Python en el navegador. Solo hace falta una vez.
    .builder = Descargando JupyterLite. Solo hace falta una vez.
    .kernel = Descargando las bibliotecas que usan sus cuadernos. Solo hace falta una vez.
building-lite = Poniendo los cuadernos en JupyterLite…
compiling = Preparando la aplicación para que arranque rápido…
uncompiled = Falta Node.js, o no pudo ejecutar Pyodide. El sitio funcionará, pero tardará más en arrancar.
built = El sitio está listo en { $folder } ({ NUMBER($megabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB).
    .public = { $count ->
        [one] Incluye el único archivo de { $folder }, que podrá leer cualquiera que entre en el sitio.
       *[other] Incluye los { $count } archivos de { $folder }, que podrá leer cualquiera que entre en el sitio.
    }
    .try = Para probarlo, ejecuta esto y abre { $address } en tu navegador:

error-no-npm = Para crear el sitio hace falta npm, que descarga Pyodide. Instala Node.js, que incluye npm, y vuelve a intentarlo.
error-download = npm no pudo descargar Pyodide { $version } ({ $cause }). Revisa tu conexión y la configuración de npm, y vuelve a intentarlo.
error-integrity = Lo que descargó npm no es el verdadero Pyodide { $version }, así que no se usó. Revisa qué registro usa npm y vuelve a intentarlo.
error-pip = pip no pudo descargar JupyterLite y sus bibliotecas ({ $cause }). Revisa tu conexión y la configuración de pip, y vuelve a intentarlo.
error-lite = No se pudo preparar JupyterLite ({ $cause }).
error-unread = No se pudo leer { $file } ({ $cause }).
error-notebooks-folder = { $folder } no es una carpeta. Después de --notebooks, escribe la carpeta de tus cuadernos, o nada para usar los nuestros.
    .empty = No hay ningún cuaderno en { $folder }.
    .big = { $folder } tiene más de { $files } archivos o de { $megabytes } MB, que es el límite. Pon lo que quieras publicar en una carpeta aparte.
error-no-name = El nombre de la carpeta está vacío. Indica dónde crear el sitio: pasoapaso site DIR
error-not-folder = { $folder } es un archivo, no una carpeta. Elige otro nombre.
error-in-the-way = { $file } no es nuestro, o alguien lo editó, así que no se cambió nada. Muévelo o elige otra carpeta.
error-site-folder = No se pudo escribir el sitio en { $folder } ({ $cause }).

# La página

loading = Cargando
    .download = Sacando el juego de la caja…
    .start = Preparando la mesa…
lite = Cuadernos que se ejecutan en tu navegador, sin instalar nada.
    .limits = Descargando Python… Tus cambios se quedan en este navegador. El panel de experimentos y sus gráficos necesitan Python en un equipo.
failed = No se pudo cargar la aplicación. Revisa tu conexión y vuelve a intentarlo.
    .retry = Reintentar
old-browser = Este navegador no puede abrir la aplicación. Actualízalo o prueba con otro.
from-file = Esta página no funciona si la abres como archivo. Sube su carpeta a un sitio web, o ejecuta esto dentro de la carpeta y abre { $address } en tu navegador:
no-script = Esta aplicación necesita JavaScript. Actívalo en tu navegador y recarga la página.
offline-ready = Ya funciona también sin conexión.
updated = Hay una versión nueva. Tu partida se conserva.
    .now = Actualizar
    .later = Más tarde
licences = Este sitio incluye programas de otras personas. Estas son sus licencias.
