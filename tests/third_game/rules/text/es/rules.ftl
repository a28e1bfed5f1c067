title = La escalera
    .name = La escalera
    .edition = Un juego nuestro
    .about = Dos jugadores compiten por subir una escalera.
    .credit = Lo inventamos para las pruebas.
# Overrides the shared text.
phase-play = Turno
    .about = Sube o salta.
# Overrides the shared text.
opening = Llega antes que nadie al peldaño 10.
    .why = Quien llega se lleva la corona.
ending-crowned = Con corona
    .about = Llegó arriba primero.
ending-beaten = Sin corona
    .about = Se quedó por el camino.

rule-goal = Quien llega primero al peldaño 10 gana la corona.
    .title = La corona
rule-move = En tu turno, sube 2 peldaños o salta.
    .title = Tu turno
rule-leap = Para saltar, tira el dado. Si sale par, sube esos peldaños. Si sale impar, te quedas donde estás, o bajas 1 si la escalera resbala.
    .title = Saltar

ask-move = { $who }, ¿subes o saltas?
climb = { $who } sube al peldaño { $rung }.
    .why = Siempre se suben 2 peldaños.
dare = { $who } decide saltar.
    .why = Puede ganar hasta 6 peldaños, o ninguno.
leap = { $who } saca un { $face } y queda en el peldaño { $rung }.
    .why = Solo subes si sale par.
crown = { $who } se lleva la corona.
    .why = Gana quien llega arriba primero.
