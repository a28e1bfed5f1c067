## What a teacher's lesson says where it has no words of its own

own-lesson =
    .path = More lessons
    .done = That is just what had to happen.
    .failed = That was allowed, but it did not reach the goal.

## What may be wrong with one

lesson-folder = A course is a folder with up to { $most } lessons, each a file whose name ends in .toml.
lesson-twice = Its name is too like that of another lesson, { $other }. Rename one of them.
lesson-empty-beat = This beat shows nothing. Give it a say, a to, a tries or some quotes.
lesson-never-reached = This beat is never reached: { $value } does not happen next. The rules that do apply are { $played }. If it comes later, add through or turns; if it needs a choice, add moves. { lesson-refusal }
lesson-not-refused = The rules do not refuse { $value } at this moment. Either it is allowed, or it is not the learner's move.
lesson-done-already = The goal already holds before anything happens. Change it, or add applies with a rule that has to apply.
lesson-unsolved = This solution does not reach the goal. It falls short on: { $unmet }. { lesson-refusal }
    .waiting = This solution stops while the learner still has a choice to make: add that move, or carry_on = true. It falls short on: { $unmet }. { lesson-refusal }
lesson-wrong-refused = These have to be moves that are allowed, but that miss the goal. { lesson-refusal }
lesson-moves-unused = Some of these moves are never made. Add a beat whose to comes after them, or take them out.
lesson-breaks = The game's own code fails when it is played from here: { $cause }
lesson-wrong-works = These moves were meant to fail, but they reach the goal.
lesson-no-piece = There is no piece called { $value } on the board at this moment.
lesson-refusal = { $refused ->
    [0] {""}
   *[other] One of the moves was refused: { "en" ->
        [es] { $es }
       *[en] { $en }
    }
}
