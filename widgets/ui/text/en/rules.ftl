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
coach-next = Press Next until you see this: “{ $what }”
coach-on = Press Next to get to your move.
coach-move = Your move.
coach-seen = That was the rule at work. You can play on, or start again.
coach-astray = The game has gone another way. Play on, or start again to see the rule.
coach-describes = This rule is about following a game at a real table, so it does not come up here. Press Next to see the pieces that you could correct.
default-components = This example uses our pieces, not yours.
