## Learn

home-learn = Aprende { $game }
    .about = En cada lección miras una regla, la usas tú y luego dices qué va a pasar. Con las primeras ya puedes jugar.
begin-course = Empezar la primera lección
continue-course = Seguir con el curso
tally = { $done } de { $all }
finished = terminada
back-to-list = Volver a la lista
stages = Las partes de esta lección
stage-watch = Mira
stage-do = Hazlo
stage-predict = Predice
now-you = Ahora tú
your-task = Tu misión
begin-task = Empezar
retry = Reintentar
another = Probar con otro
task-done = ¡Muy bien!
task-failed = Esta vez no
skip = Saltar lección
free-game = Jugar desde aquí
lesson-link = Enlace
next-lesson = Siguiente lección
lesson-complete = ¡Lección terminada!
    .about = Estas son sus reglas. Toca una para leerla.
path-complete = ¡Ya sabes lo suficiente para jugar!
    .about = Repasa el resumen y juega tu primera partida. Un guía te explicará cada regla cuando aparezca.
summary = Resumen
    .see = Ver el resumen
    .title = { $game }, en resumen
    .goal = Objetivo
    .round = Cada ronda
    .turn = Cada turno
    .lessons = Lecciones
first-game = Tu primera partida
coach = { $count ->
        [one] Regla nueva
       *[other] Reglas nuevas
    }
    .off = Seguir jugando sin guía

## Practise

home-practise = Practica { $game }
    .about = Cada ejercicio es una situación nueva, así que nunca se acaban. Si fallas una regla, vuelve a salir pronto.
begin-practice = Empezar a practicar
kind-predict = ¿Qué pasa ahora?
    .about = Elige cómo termina una situación.
kind-touch = Toca la respuesta
    .about = Señálala en el tablero.
kind-referee = Te toca arbitrar
    .about = Encuentra el error, si lo hay.
kind-move = Te toca
quiz = Pregunta { $number } de { $all }
    .end = Ver tu resultado
    .again = Probar con otras preguntas
    .result = { $missed ->
        [0] Ni un solo fallo. ¡Muy bien!
        [one] Solo fallaste una. Toca su regla para volver a leerla.
       *[other] Toca las reglas que fallaste para volver a leerlas.
    }
score = Aciertos: { $right } de { $all }
skip-exercise = Saltar este
next-exercise = Siguiente ejercicio
replay = Verlo otra vez
the-question = La pregunta
answer-wrong = No es eso
answer-true = Lo que pasa en realidad:
how-to-touch = Toca algo iluminado para elegirlo, y otra vez si cambias de idea.
check = { $count ->
    [0] Comprobar
   *[other] Comprobar (llevas { $count })
}
how-on-paper = Esto es solo un dibujo: piensa tu respuesta y luego compruébala.
touched-wrong = Elegiste algo que no vale.
touched-too-few = { $count ->
    [one] Te faltó 1.
   *[other] Te faltaron { $count }.
}
touched-shown = La respuesta está marcada en el tablero.
came-before = Pasos anteriores, todos correctos
accuse = Este paso está mal
acquit = No hay error
referee-found = { $step ->
    [0] Todos los pasos cumplían las reglas.
   *[other] El que está mal es el paso { $step }.
}
worksheet = Hoja para imprimir
rule-map = Reglas dominadas
    .about = Dominas una regla cuando la aciertas dos veces seguidas. Toca una para practicarla.
standing-mastered = dominada
standing-learning = acertada una vez
standing-missed = fallada
standing-new = sin probar
standing-lesson = solo en una lección

## Progress

progress = Tu progreso
    .about = Se guarda en este navegador y en ningún otro lugar. No hay cuentas ni rastreo. Expórtalo para llevarlo a otro dispositivo o para entregarlo.
    .binder = Se guarda en este navegador, pero en Binder la dirección puede cambiar de una visita a otra, y entonces no aparece. Expórtalo antes de irte e impórtalo la próxima vez.
progress-name = Tu nombre, para tu profe (opcional)
progress-hand-in = Exportar mi progreso
    .about = { $count ->
        [0] Este navegador todavía no tiene respuestas tuyas.
       *[other] Tus respuestas se guardan en este navegador y solo salen de él si las exportas.
    } El archivo dice qué reglas acertaste y cuáles fallaste, para que puedas entregarlo.
progress-export = Exportar
progress-import = Importar
    .done = El progreso del archivo se sumó al tuyo.
    .unkept = El progreso del archivo solo cuenta en esta visita: no se pudo guardar en este navegador.
    .failed = Tu progreso sigue igual.
progress-reset = Borrar
    .done = Tu progreso se borró.
reset-progress = ¿Quieres empezar de cero?
    .about = Se olvidarán tu nombre, tus lecciones terminadas y tus respuestas, en todos los juegos. Exporta antes tu progreso si crees que lo vas a querer.
    .confirm = Sí, borrarlo todo
    .cancel = No, conservarlo
storage-blocked = Este navegador no nos deja guardar tu progreso. Todo sigue funcionando, pero expórtalo antes de cerrar la página.
storage-unreadable = El progreso guardado en este navegador no se puede leer, así que lo dejamos como está. Todo sigue funcionando, pero no se guardará nada nuevo hasta que lo borres.
