## Files, and what the browser keeps

tab-table = Mesa
save = Guardar la partida
    .short = Guardar
open = Abrir una partida guardada
    .failed = No se abrió, y todo sigue como estaba.
kept-games = Tus partidas
    .about = Este navegador guarda todas las partidas que alguien sigue jugando, y las últimas { $count } de las demás.
kept-game = { $game } · { $names }
    .place = { $over ->
        [1] Terminada
       *[0] { $round ->
            [0] Preparación
           *[other] Ronda { $round }
        }
    } · { $kind ->
        [followed] en una mesa de verdad
        [watched] solo bots, n.º { $seed }
       *[played] n.º { $seed }
    }
    .unreadable = Una partida que no se puede abrir
    .forget = Borrar
forget-game = ¿Quieres borrar esta partida?
    .about = Desaparecerá de este navegador. Si quieres una copia, guárdala antes.
    .confirm = Sí, borrarla
    .cancel = No, conservarla
own-parts = Tus propias piezas
    .about = ¿Tus piezas son distintas? Descarga el archivo, cambia sus números en un editor de texto y ábrelo aquí.
    .in-use = Las partidas nuevas, las reglas, los ejercicios, los experimentos y lo que imprimas usan tus piezas. Las lecciones siguen con las nuestras.
    .tag = Con tus propias piezas
    .download = Descargar el archivo
    .open = Abrir tu archivo
    .ours = Volver a las nuestras
    .taken = Listo. Tu próxima partida usará estas piezas.
    .same = Ese archivo tiene los mismos números que el nuestro, así que usamos nuestras piezas.
    .restored = Volvemos a usar nuestras piezas.
    .failed = Las piezas no han cambiado.
silent = La aplicación no responde. Puede que esté ocupada o que haya perdido la conexión.
    .resume = Seguir desde el último paso
    .reload = Volver a cargar la página
    .notebook = Python no responde. Puede que esté ocupado con otra celda. Si se detuvo, vuelve a ejecutar esta.
binder-ended = Binder ha cerrado esta sesión, como hace tras unos 20 minutos sin actividad.
    .app = Binder ha cerrado esta sesión, como hace tras unos 20 minutos sin actividad. Guarda tu partida, vuelve a abrirlo y carga el archivo desde la pantalla de inicio.
    .launch = Volver a abrir
fleeting = Safari borra las partidas y el progreso si pasas una semana sin entrar. Para conservarlos, guárdalos o expórtalos, o añade esta página a tu pantalla de inicio y úsala desde ahí.
unkept = Este navegador no nos deja conservar nada, así que tu partida se perdería si recargas la página. Donde haya un historial, su botón «Guardar» la descarga.
replace-guide = ¿Empezar la guía de nuevo?
    .about = Se perderán el turno y todo lo que lleva contado.
    .confirm = Sí, empezar de nuevo
    .cancel = No, dejarla

## A followed game

leave = Salir
to-question = Saltar a la próxima pregunta
    .short = Saltar
undo = Deshacer
    .short = Deshacer
correct = Corregir
    .short = Corregir
    .done = Listo
    .cancel = Cancelar
die-face = Un { $face }
entered = Hasta ahora:
enter-die = { $who }, tira el dado. ¿Qué salió?
enter-draw = { $who }, ¿qué robaste?
    .impossible = Según nuestra cuenta, de eso ya no queda nada por robar.
