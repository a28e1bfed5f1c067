experiments = Experimentos
    .about = ¿Qué pasa si cambias una regla? Los bots juegan cientos de partidas en segundos, y los gráficos te muestran cómo terminaron.

## What is asked

question = ¿Qué quieres averiguar?
question-own = Mi propia prueba: A contra B
setting = Caso { $letter }
bot = Quién juega
how-many = Partidas por caso
    .about = Con más partidas se tarda más, pero la suerte influye menos. Como mucho, { $most }.
seed = Semilla
    .about = Es el número de la primera partida. Con la misma semilla salen los mismos resultados.
run = Simular
stop = Detener

## How it is going

running = Jugando… { $played } de { $total } partidas.
done = Listo: { $played } de { $total } partidas. Los resultados están más abajo.
stopped = Se detuvo tras { $played } de { $total } partidas.
failed = Tuvimos un fallo y el experimento no salió. Puedes intentarlo otra vez.

## The names of settings

players = { $count } jugadores
change = { $option }: { $value }
no-changes = Sin cambios

## What was found

results = Resultados
finding-survivors = { $way ->
        [first] Sobrevive el { $value }{"\u00A0"}% de los jugadores.
        [more] Sobrevive el { $value }{"\u00A0"}%: de cada 100, { $gap } más que en A.
        [less] Sobrevive el { $value }{"\u00A0"}%: de cada 100, { $gap } menos que en A.
       *[same] Sobrevive el { $value }{"\u00A0"}%, igual que en A.
    }
finding-ending = El { $value }{"\u00A0"}% de los jugadores termina con «{ $ending }»{ $way ->
        [first] .
        [more] : de cada 100, { $gap } más que en A.
        [less] : de cada 100, { $gap } menos que en A.
       *[same] , igual que en A.
    }
finding-length = En promedio, una partida dura { $value ->
        [one] 1 ronda
       *[other] { $value } rondas
    }{ $way ->
        [first] .
        [more] : { $gap } más que en A.
        [less] : { $gap } menos que en A.
       *[same] , igual que en A.
    }
not-luck = Casi seguro que no es casualidad.
maybe-luck = Podría ser casualidad.
too-few = Son muy pocas partidas para descartar la casualidad.

## The charts, and their figures as text

chart-endings = Cómo terminó
    .how = La raya al final de cada barra es su intervalo del 95{"\u00A0"}%: con infinitas partidas, casi seguro que la barra acabaría dentro de él.
chart-survivors = Cuántos sobreviven
    .how = { chart-endings.how }
chart-lengths = Cuánto duró
    .how = Cuanto más alta es una barra, más partidas duraron eso. El rombo es el promedio, y su raya es el intervalo del 95{"\u00A0"}%.
chart-alt = Gráfico: { $title }. Sus números están más abajo, en «{ figures }».
axis-endings = % de los jugadores
axis-survivors = % de los jugadores que sobrevive
axis-rounds = Rondas de una partida
percent = { $value }{"\u00A0"}%
mean = promedio: { $rounds }
figures = Todas las cifras, con sus intervalos
survivors = Sobreviven
figure-games = Partidas: { $count }
figure-share = { $name }: { $value }{"\u00A0"}% (entre { $low } y { $high }{"\u00A0"}%)
figure-rounds = Promedio de rondas: { $value } (entre { $low } y { $high })
figure-range = Partida más corta: { $least }. Más larga: { $most }.

## Opening a game

open-game = Abrir una partida
    .about = Sigue paso a paso cualquiera de estas partidas. Elige una sugerencia o escribe su semilla.
    .button = Abrir
which-setting = Caso
suggested = Sugerencias
game-seed = Su semilla
shortest = La más corta ({ $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    })
longest = La más larga ({ $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    })
with-ending = Una con «{ $ending }»

## For a game in which to win is not to survive

finding-winners = { $way ->
        [first] Gana el { $value }{"\u00A0"}% de los jugadores.
        [more] Gana el { $value }{"\u00A0"}%: de cada 100, { $gap } más que en A.
        [less] Gana el { $value }{"\u00A0"}%: de cada 100, { $gap } menos que en A.
       *[same] Gana el { $value }{"\u00A0"}%, igual que en A.
    }
chart-winners = Cuántos ganan
    .how = { chart-endings.how }
axis-winners = % de los jugadores que gana
winners = Ganan

error-needs-kernel = Este panel necesita Python en un equipo, y aquí se ejecuta en tu navegador. Sáltate esta celda: simulate y compare sí funcionan.
charts-need-kernel = Los gráficos necesitan Python en un equipo, y aquí se ejecuta en tu navegador.
