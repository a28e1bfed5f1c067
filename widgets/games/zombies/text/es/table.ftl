about-guide = A quién le toca, qué hacer ahora y qué se suele olvidar. Cuenta las vidas y las balas, y ayuda con las luchas. El mapa lo llevas tú.
about-followed = Anota cada dado, loseta y ficha de verdad. La aplicación también lleva el mapa, explica cada paso y frena cualquier jugada que rompa una regla. Juegas con las cartas de tu caja.
about-print = Una hoja de ayuda y el folleto de reglas, en A4 o carta. Abre el archivo e imprímelo.

## A followed game

enter-players = { $who }, tira el dado para ver quién empieza. ¿Qué salió?
enter-fight = { $who }, tira el dado para luchar. ¿Qué salió?
enter-goal = { $who }, tira el dado para intentar escapar. ¿Qué salió?
enter-tiles = { $who }, roba una loseta. ¿Cuál es?
    .impossible = Esa loseta no puede salir ahora. O ya no queda ninguna en este montón, o está mal colocada: la de escape va entre las 3 últimas, y las conexiones, en la mitad de arriba. Ponla donde corresponde y roba otra.
enter-quick = Elige al azar la loseta número { $nth } de la partida rápida. ¿Cuál es?
    .impossible = Esa loseta no se puede elegir. O ya no queda ninguna, o es de las que se usan en todas las partidas.
enter-counters = { $who }, dale la vuelta a la ficha. ¿Qué es?
    .impossible = Según nuestra cuenta, en esta loseta ya no queda ninguna de esas boca abajo. Comprueba qué fichas le pusieron.
counter-is-life = Una vida
counter-is-bullet = Una bala
panel-followed = { $driving ->
    [1] { $who }, en jeep: vidas { $lives }, balas { $bullets }. Hacer una corrección.
   *[0] { $who }: vidas { $lives }, balas { $bullets }. Hacer una corrección.
}
piles-followed = Losetas por robar: { $tiles }

fix-lives = { tally-lives }
    .more = { tally-lives.more }
    .fewer = { tally-lives.fewer }
fix-half-life = Media vida
    .more = Dar media vida a { $who }
    .fewer = Quitar media vida a { $who }
fix-bullets = { tally-bullets }
    .more = { tally-bullets.more }
    .fewer = { tally-bullets.fewer }
fix-steps = Casillas extra
    .more = { $who } camina 1 casilla más
    .fewer = { $who } camina 1 casilla menos
fix-roll = El total de la lucha, con armas y cartas
    .more = Sumar 1 a la tirada de { $who }
    .fewer = Restar 1 a la tirada de { $who }
fix-pawn = Mover el peón
fix-add = Poner { NAME($foe, form: "a") }
fix-remove = Quitar un zombi
fix-counter = Fichas
    .face-down = Poner una boca abajo
    .life = Poner una vida
    .bullet = Poner una bala
    .none = Quitar una
fix-tile = Losetas
    .turn = Girar una
    .lift = Quitar una del mapa
    .other = Poner otra, o cambiar una por otra
aim-counter = Toca la casilla de la ficha.
aim-tile = Toca el lugar donde está en tu mesa.
aim-turn = Toca la loseta que hay que girar.
aim-lift = Toca la loseta que vuelve a su montón.
aim-add = Toca la casilla donde va.
aim-remove = Toca el zombi que hay que quitar.
aim-pawn = Toca la casilla donde está el peón en tu mesa.

## The turn guide

tally-lives = Vidas
    .more = Más vidas para { $who }
    .fewer = Menos vidas para { $who }
tally-bullets = Balas
    .more = Más balas para { $who }
    .fewer = Menos balas para { $who }
phase-done = Ya no quedan losetas: saltar la fase 1
fight-helper = Ayuda de lucha para { $who }
    .foe = Contra
    .bonus = Arma y cartas
    .die = Tira el dado y toca lo que salió.
    .no-lives = Sin vidas, vuelves a empezar en la Plaza Central. Pon primero { SAY("lives", $house_start_lives) } y { SAY("bullets", $house_start_bullets) }.
    .again = Ahora vuelve a tirar o huye.
    .unpaid = { $who } falló una tirada y no la pagó. Vuelve a su turno con «Atrás» para pagarla o deshacerla.
