## Asking

search = Ask about a rule
    .placeholder = Type your question
    .clear = Clear the question
    .examples = For example:
answers = { $count ->
    [one] 1 answer
   *[other] { $count } answers, best first
}
nothing-found = Nothing found.
    .advice = Try naming a piece, or say what has just happened in your game. You can ask in English or Spanish.
related = Related:
    .line = Related: { $titles }
kind-compared = Not in these rules
kind-published = Not in our deck
kind-app = Using the app
kind-card = Card
kind-tile = Tile

## The glossary

phase-glossary = Glossary
    .about = What each piece is called in Spanish and in English.

## Show me

show-me = Show me
back-to-answers = Back to the answers
back-to-rules = Back to the rules
show-again = Start again
next-case = Case { $nth }/{ $count }. See another
coach-next = Press Next until you see this: “{ $what }”
coach-on = Press Next to get to your move.
coach-move = Your move.
coach-seen = That is it, just as the sentence says. You can play on, or start again.
coach-more = That is one case. Press “{ $nth }/{ $count }” to see the next.
coach-corrected = That is it: the correction is in the log. Undo takes you back, a step at a time.
coach-refused = The rules refuse that move, and the red note says why. You can play on from here.
coach-astray = The game has gone another way. Play on, or start again to see the rule.
coach-describes = This describes the game, so there is nothing to play. Look at the board.
