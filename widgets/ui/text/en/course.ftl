## Learn

home-learn = Learn { $game }
    .about = In each lesson you watch a rule, use it yourself, and then say what happens next. The first few are all that you need to play.
begin-course = Start the first lesson
continue-course = Go on with the course
tally = { $done } of { $all }
finished = finished
back-to-list = Back to the list
stages = The parts of this lesson
stage-watch = Watch
stage-do = Do
stage-predict = Predict
now-you = Now you try
your-task = Your task
begin-task = Start
retry = Try again
another = Try another
task-done = Well done!
task-failed = Not this time
skip = Skip lesson
free-game = Play on from here
lesson-link = Link
next-lesson = Next lesson
lesson-complete = Lesson finished!
    .about = These are its rules. Touch one to read it.
path-complete = You know enough to play!
    .about = Look over the summary, and then play your first game. A coach will explain each rule as it comes up.
summary = Summary
    .see = See the summary
    .title = { $game } in short
    .goal = Goal
    .round = Each round
    .turn = Each turn
    .lessons = Lessons
first-game = Your first game
coach = { $count ->
        [one] New rule
       *[other] New rules
    }
    .off = Play on without the coach

## Practise

home-practise = Practise { $game }
    .about = Every exercise is a new position, so they never run out. A rule that you miss comes back soon.
begin-practice = Start practising
kind-predict = What happens next?
    .about = Pick how a position turns out.
kind-touch = Touch the answer
    .about = Show it on the board.
kind-referee = Be the referee
    .about = Find the mistake, if there is one.
kind-move = Your move
quiz = Question { $number } of { $all }
    .end = See your result
    .again = Try new questions
    .result = { $missed ->
        [0] Not one mistake. Well done!
        [one] You missed just one. Touch its rule to read it again.
       *[other] Touch the rules that you missed to read them again.
    }
score = { $right } of { $all } right
skip-exercise = Skip this one
next-exercise = Next exercise
replay = Watch again
the-question = The question
answer-wrong = Not quite
answer-true = What really happens:
how-to-touch = Touch something lit to pick it, and again to change your mind.
check = { $count ->
    [0] Check
   *[other] Check ({ $count } picked)
}
how-on-paper = This is only a picture: work out your answer, and then check it.
touched-wrong = One that you picked does not count.
touched-too-few = { $count ->
    [one] You left one out.
   *[other] You left { $count } out.
}
touched-shown = The answer is marked on the board.
came-before = Earlier steps, all correct
accuse = This step is wrong
acquit = No mistake
referee-found = { $step ->
    [0] Every step followed the rules.
   *[other] The one that is wrong is step { $step }.
}
worksheet = A worksheet to print
rule-map = Rules mastered
    .about = Two right answers in a row master a rule. Touch one to practise it.
standing-mastered = mastered
standing-learning = right once
standing-missed = missed
standing-new = not tried yet
standing-lesson = only in a lesson

## Progress

progress = Your progress
    .about = It is kept in this browser and nowhere else. There are no accounts and no tracking. Export it to take it to another device, or to hand it in.
    .binder = It is kept in this browser, but on Binder the address can change between visits, and then it is not found. Export it before you leave, and import it next time.
progress-name = Your name, for your teacher (optional)
progress-hand-in = Export my progress
    .about = { $count ->
        [0] This browser has no answers of yours yet.
       *[other] Your answers are kept in this browser, and go nowhere unless you export them.
    } The file says which rules you got right and which you got wrong, for you to hand in.
progress-export = Export
progress-import = Import
    .done = The file's progress has been added to yours.
    .unkept = The file's progress counts for this visit only: it could not be saved in this browser.
    .failed = Your progress has not changed.
progress-reset = Reset
    .done = Your progress has been reset.
reset-progress = Start again from nothing?
    .about = This forgets your name, finished lessons and answers, in every game. Export them first if you may want them back.
    .confirm = Yes, forget it all
    .cancel = No, keep it
storage-blocked = This browser is not letting us save your progress. Everything still works, but export it before you close the page.
storage-unreadable = The progress saved in this browser cannot be read, so we have left it as it is. Everything still works, but nothing new is saved until you reset it.
