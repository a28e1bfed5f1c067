## The header

tagline = Aprende el juego paso a paso
home = Paso a paso: pantalla de inicio
tab-learn = Aprender
tab-play = Jugar
tab-practise = Practicar
tab-rules = Reglas
language = Idioma
lang-es = Español
lang-en = Inglés
lang-both = Los dos idiomas

## The start screen

games = Juego
learn = ¿Primera vez? Aprende a jugar
watch = Ver una partida
play = Jugar
resume = Volver a tu partida
    .other = Volver a tu partida de { $game }
settings = Jugadores y opciones
settings-players = Jugadores
settings-name = Nombre del jugador { $seat }
settings-sitter = Quién es el jugador { $seat }
settings-bots = El bot prudente va a lo seguro. El bot al azar elige cualquier jugada permitida. Si solo miras la partida, los bots ocupan también el lugar de las personas.
settings-options = Variante y opciones
settings-seed = El número de la partida
    .about = Escribe el número de una partida terminada para repetir el mismo reparto y los mismos dados.
    .any = Cualquiera
house-rules = Reglas de la casa
    .about = Cambia los números de las reglas. Las explicaciones, las reglas y lo que imprimas usarán los tuyos.
    .range = De { $least } a { $most }; lo normal es { $usual }.
    .fewer = uno menos
    .more = uno más
    .reset = Volver a las reglas normales
settings-survival = Debajo de cada opción ves qué parte de los jugadores sobrevive cuando { $players } bots prudentes juegan solo con ese cambio, según nuestra propia simulación.
survival = sobrevive el { $percent }{"\u00A0"}%
sitter-person = Persona
sitter-careful = Bot prudente
sitter-random = Bot al azar

## The stepper

seat-person = Persona
seat-bot = Bot
stage = El tablero
phases = Las fases de una ronda
start = Inicio
back = Atrás
next = Siguiente
next-phase = Fase siguiente
my-turn = Saltar a mi turno
    .short = Mi turno
end = Final
auto = Automático
pause = Pausa
speed = Cambiar la velocidad (ahora, por { $times })
why = ¿Por qué?
hint = Pista
    .from = En el lugar de { $who }, el bot prudente dice:
log = Historial
log-empty = Todavía no ha pasado nada. Toca «Siguiente» para empezar.
prompt-replay = «Siguiente» repite lo que elegiste la otra vez: { $entry }
touch-nothing = Ahora no tienes nada que elegir, así que toca «Siguiente». Esta regla habla de esa pieza:
touch-over = La partida terminó, así que ya no hay nada que elegir. Esta regla habla de esa pieza:
new-line = ¿Quieres cambiar lo que pasó?
    .about = { $count ->
        [one] Antes, aquí pasó otra cosa. La partida seguirá otro camino desde este punto, y se borrará el paso que venía después.
       *[other] Antes, aquí pasó otra cosa. La partida seguirá otro camino desde este punto, y se borrarán los { $count } pasos que venían después.
    }
    .confirm = Sí, cambiarlo
    .cancel = No, dejarlo así
replace-game = ¿Quieres empezar otra partida?
    .about = Tienes una partida a medias. Te esperará en la pantalla de inicio, en «Tus partidas».
    .confirm = Sí, empezar otra
    .cancel = Ahora no
ending = Fin de la partida
    .won = ¡Ganaste, { $who }!
ending-again = Otra partida
ending-review = Repasar la partida
ending-seed = El número de esta partida es { $seed }. Con el mismo número, el reparto y los dados se repiten.
how-drawn = Toca el tablero para hacer tu jugada.
error-drawing = La función draw de este juego tiene que devolver un dibujo SVG como texto. Falló aquí: { $cause }
error-no-such-tab = Este juego no tiene esa pantalla.
the-book = Leer el libro
booklet = Reglas para imprimir
how-plain = Elige una opción.
as-is = { $text }

## Odds

odds = Probabilidades
odds-exactly = Exactamente { $fraction }

## Cards and secrets

cards = Cartas
    .short = Cartas
    .of = Cartas de { $who }
    .whose = De quién quieres ver las cartas
    .any-time = Puedes jugar, intercambiar o descartar una carta en cualquier momento, aunque no sea tu turno.
    .over = La partida terminó, así que ya no se pueden jugar cartas.
    .watching = { $who } es un bot y juega sus cartas por su cuenta. Puedes verlas porque solo estás mirando.
    .bot = { $who } es un bot y guarda su mano en secreto, igual que tú.
reveal = Soy { $who }: quiero verlo
    .about = Esto solo puede verlo { $who }. ¡Que nadie más mire!

## A map

map = El mapa. Las flechas lo mueven, + y - lo acercan y lo alejan, y 0 lo muestra entero.
zoom-in = Acercar
zoom-out = Alejar
zoom-fit = Ver todo el mapa

## Rules and notices

rules-index = Secciones
rule-reason = Por qué lo decidimos así
    .house = Qué cambia en tu mesa
close = Cerrar
fault = Tuvimos un fallo y no se pudo hacer eso. Tu partida está a salvo y puedes seguir.
error-screen = No hay ninguna pantalla llamada { $value }. Elige entre: { $valid }.

## In a notebook

folded-answer = Ver la respuesta
cited = { $count ->
    [one] Regla: { $rules }.
   *[other] Reglas: { $rules }.
}
controls-still = Ejecuta el cuaderno para avanzar por esta partida.
odds-none = Ahora mismo no hay probabilidades que calcular. Aparecen cuando alguien tiene que decidir si se arriesga.
