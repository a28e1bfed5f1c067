## Where a game stands, and where a rule comes from

game-place = { $round ->
    [0] { $title } · { $phase }
   *[other] { $title } · Ronda { $round } · { $phase }
}
round-name = { $round ->
    [0] Preparación
   *[other] Ronda { $round }
}
phase-setup = Preparación
origin-rulebook = reglamento
    .about = Lo dice el reglamento del juego.
origin-ruling = decisión nuestra
    .about = El reglamento no lo deja claro, así que lo decidimos nosotros. No lo dice quien creó el juego.
origin-box = juego oficial
    .about = El reglamento no da estos datos, así que vienen del juego oficial.
origin-house = regla de la casa
    .about = En tu mesa se cambió un número de esta regla, así que no es la de siempre.
origin-own = tus piezas
    .about = Esto sale de tu propio archivo de piezas.
origin-app = Paso a paso
origin-stand-in = añadido nuestro
    .about = El reglamento no trae esto, así que lo pusimos nosotros. No es de quien creó el juego.
no-rows = Todavía no ha pasado nada. game.next() avanza un paso.
default-components = Este ejemplo usa nuestras piezas, no las tuyas.
plain-true = Sí
plain-false = No
quoted = «{ $text }»

## For a game that has no words of its own for these

opening = La partida está por empezar.
phase-play = Juego
# The arguments are the title of the entry's rule, in each language.
outdated = { "es" ->
        [es] { $es }.
       *[en] { $en }.
    }
    .why = Este paso se guardó con un Paso a paso más antiguo, así que no se pueden contar sus detalles.
ending-won = Victoria
ending-lost = Derrota
ending-unfinished = Sin terminar
    .about = La partida se suspendió porque duraba demasiado.

## Refusals that fit any game

refuse-action = { $value } no es una de las cosas que { $who } puede hacer ahora.
refuse-no-action = Un bot tiene que devolver una de las opciones de choice.options.
refuse-outcome = Aquí no puede salir { $value }. Tiene que ser uno de estos resultados: { $valid }.

## Errors

error-game = No hay ningún juego llamado { $value }. Elige entre: { $valid }.
error-language = No hay ningún idioma llamado { $value }. Elige entre: { $valid }.
error-players = En este juego puede haber de { $least } a { $most } jugadores, no { $value }.
error-name = { $value } no sirve como nombre: usa de 1 a { $most } caracteres, en una sola línea.
    .illegible = { $value } no sirve como nombre, porque no se puede ver ni dibujar.
error-same-name = Hay dos jugadores que se llaman { $value }. Ponle a cada uno un nombre distinto.
error-bot = No hay ningún bot llamado { $value }. Elige entre: { $valid }.
error-bot-count = La lista de bots necesita un elemento por cada uno de los { $seats } jugadores, y tiene { $bots }. Escribe None donde juegue una persona.
error-needs-bots = Una simulación necesita un bot en cada puesto. Elige entre: { $valid }.
error-option = No hay ninguna opción llamada { $value }. Elige entre: { $valid }.
error-option-value = La opción { $name } no puede valer { $value }. Elige entre: { $valid }.
error-option-range = La opción { $name } tiene que ser un número entero entre { $least } y { $most }, no { $value }.
error-option-subset = La opción { $name } no puede incluir { $value }. Elige lo que quieras de esta lista, separado por comas: { $valid }.
error-lesson = No hay ninguna lección llamada { $value }. Elige entre: { $valid }.
error-kind = No hay ningún tipo de ejercicio llamado { $value }. Elige entre: { $valid }.
error-practise = No hay ejercicios sobre { $value }. Las reglas más parecidas que los tienen son: { $valid }.
error-worksheet = No hay preguntas en papel sobre { $value }. Las reglas más parecidas que las tienen son: { $valid }.
error-no-exercise = Ningún ejercicio de tipo { $kind } trata de { $rule }. Quita una de las dos cosas.
error-number = { $name } tiene que ser un número entero entre { $least } y { $most }, no { $value }.
error-type = Aquí hace falta un valor de tipo { $wanted }, no { $value }.
error-target = { $value } no es una fase ni el id de una regla de este juego. Sus fases son: { $valid }.
error-answer = { $value } no es el tipo de respuesta que hace falta ahora. Serviría, por ejemplo, { $example }.
error-not-asked = La partida no está esperando ninguna respuesta, así que no puede usar { $value }.
error-more-answers = Esa respuesta no basta: el mismo paso necesita otra tirada, otro robo u otra decisión. Da todas las respuestas juntas.
error-position = Esa posición no puede darse en esta partida. Revisa su campo { $part }.
error-read-only = { $name } se puede leer y observar, pero no cambiar a { $value }.
error-keyword = { $value } no es un argumento de { $name }. Elige entre: { $valid }.
error-no-components = El juego { $game } no tiene piezas que se puedan cambiar.
error-no-corrections = Solo se puede corregir una partida con árbitro que aún no haya terminado.
error-bot-action = El bot { $bot } respondió { $value } por { $who }, en la partida con semilla { $seed }, y las reglas no lo permiten.
error-workers = Indica workers o executor, pero no los dos.
error-unsendable = Este juego o uno de sus bots no se puede enviar a otro proceso ({ $cause }). Defínelo en un módulo aparte, o usa hilos o Dask.
error-worker-lost = Un proceso se detuvo antes de terminar sus partidas. Puede que se haya quedado sin memoria.
error-text = No se puede leer esta parte del texto: { $value }. Escribe cada mensaje como clave = texto.
error-no-exercises = El juego { $game } no tiene ejercicios. Añade misreadings a su Box.
    .paper = El juego { $game } no tiene preguntas para una hoja de ejercicios. Los ejercicios de un juego tuyo se responden en pantalla.
error-game-name = El nombre { $value } no puede ir en un enlace. Usa minúsculas sin tilde, cifras y guiones, y pon el nombre de verdad en el mensaje title.
error-game-twice = Ya hay un juego que se llama { $value }. Ponle otro nombre al tuyo.
error-misread-rule = Hay un malentendido sobre la regla { $value }, que este juego no tiene. Elige entre: { $valid }.
error-no-choice = Ahora no hay ninguna decisión pendiente. game.end() avanza hasta que le toque decidir a una persona; con bots=None, todos son personas.
    .over = La partida terminó, así que no hay ninguna decisión pendiente. game.back() retrocede un paso.
error-rule = No hay ninguna regla con el id { $value }. Las más parecidas son: { $valid }.
error-cell-bot = { $value } está definido en un cuaderno o en una consola, y aquí un proceso nuevo no ve lo que se define ahí. Pásalo a un archivo .py e impórtalo, o deja workers en 1.

## Warnings

warning-until = La partida terminó antes de que se aplicara { $rule }.
    .example = { warning-until } Con Game.example("{ $rule }") tienes una partida en la que sí se aplica.
warning-draw = En el robo de { $rule } no podía salir { $wanted }, que era lo siguiente en draws. Salió { $drawn }.

## House rules

house-change = { $name }: { $value } (lo normal es { $usual }).
house-in-force = Con reglas de la casa. { $changes }
house-reason = En tu mesa se juega distinto. { $changes }
house-not-shown = { $count ->
    [one] Aquí se ve la regla normal, no tu regla de la casa.
   *[other] Aquí se ven las reglas normales, no tus reglas de la casa.
}
