"""The other reading of the two rulings that change the game most."""

from rulesengine.core import Ruleset, Told
from rulesengine.panic.rules.kept import after_kept_tokens, keepers
from rulesengine.panic.rules.swap import refill_hands
from rulesengine.panic.table import Panic
from rulesengine.panic.tokens import SPENT

no_refill = Ruleset()
kept_once = Ruleset()


@no_refill.step("panic.refill-first", replaces=refill_hands)
def skip_refill(play: Panic) -> Told | None:
    return Told("no-refill") if play.state.round > 1 else None


@kept_once.step("panic.kept-twice", replaces=after_kept_tokens)
def spend_kept_tokens(play: Panic) -> Told | None:
    table = play.state
    seats = keepers(table)
    if not seats:
        return None
    for player in table.players:
        player.hand = [SPENT.get(token, token) for token in player.hand]
    return Told("kept-spent", names=table.names_of(seats), count=len(seats))
