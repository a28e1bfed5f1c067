exercise-own = { "en" ->
    [es] { $es }
   *[en] { $en }
}
given-dice = { $count ->
    [one] The die will show a { $dice }.
   *[other] The dice will show { $dice }, in that order.
}

error-words = A question, and each of its choices, needs its words: en="...", es="..." or both, of at most { $most } characters.
error-two-ways = A question cannot have both { $first } and { $second }. Leave one out.
error-question-over = That game is over, so there is nothing left to ask about.
error-question-followed = A followed game waits for real dice, so it cannot judge a question. Use Game.situation.
error-through = through has to be a phase, not { $value }. Choose from: { $valid }.
error-aspect = There is no aspect called { $value }. Choose from: { $valid }. For another player, add their name.
error-goal-empty = A goal, and each choice, needs at least one aspect to check.
error-bounds = { $value } is not a range for { $name }. A range has "least", "most" or both, and is for a number.
error-choices = choices has to be a list of 2 to { $most } dicts, each with its words and its aspects.
error-no-right-choice = This question has no right answer: none of its choices is what happens, which is { $truth }.
error-one-outcome = There is only one outcome to offer here. Ask about another aspect, go further with through=, or give your own choices=.
error-nothing-happens = Nothing happens until { $who } makes a choice. Give it in moves=, or ask for it with answer= or goal=.
error-nothing-asked = { $who } has no choice to make in this phase. Go further with through=, or ask what happens with about=.
error-move = { $value } is not a move that can be made here. These can: { $valid }.
error-move-unused = The move { $value } is never made in this phase. Go further with through=, or leave it out.
error-line-fails = Those moves do not meet the goal.
error-no-line = This question has no right answer: no line of play meets its goal.
error-no-line-found = No right answer was found in { $tries } moves. If there is one, give it in moves=.
