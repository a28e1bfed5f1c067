"""What a goal or an answer can say of a position, and what a learner can be asked to touch."""

from rulesengine.core import Choice, Message
from rulesengine.game import Game
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import in_order
from rulesengine.teaching.course import Aspects, Targets, drawn_by


def aspects(game: Game) -> Aspects:
    table: Table = game.state
    parts = table.parts
    aspects = {
        "marker": Message("aspect-marker", value=table.marker, gears=parts.gears - table.marker)
    }
    for seat, (who, player) in enumerate(zip(table.names, table.players, strict=True)):
        hand = in_order(player.hand)
        values = {
            "ending": table.endings.get(seat, "none"),
            "playing": int(seat not in table.endings),
            "tokens": len(hand),
            "drawn": drawn_by(game, seat, "draw", "refill"),
            "swapped": player.swapped,
            "rolls": len(player.rolls),
            "resting": int(player.resting),
        }
        for name, value in values.items():
            aspects[f"{name} {seat}"] = Message(f"aspect-{name}", who=who, value=value)
        aspects[f"hand {seat}"] = Message("aspect-hand", who=who, value=hand, count=len(hand))
        for saw, square in player.saws.items():
            aspect = Message(
                "aspect-saw", who=who, saw=saw, value=square, distance=parts.red[saw] - square
            )
            aspects[f"saw {seat} {saw}"] = aspect
        for motor in parts.motors:
            off = int(motor in player.motors_off)
            aspects[f"motor {seat} {motor}"] = Message(
                "aspect-motor", who=who, motor=motor, value=off
            )
    return aspects


def targets(game: Game) -> Targets:
    """The saws, and for a 6 the motors too, of the player who has to pick one."""
    ask, parts = game.ask, game.state.parts
    if not isinstance(ask, Choice) or ask.prompt.key not in ("ask-saw", "ask-six"):
        return {}
    verb = "saw" if ask.prompt.key == "ask-saw" else "pull"
    saws = {f"saw {ask.seat} {saw}": ask.why_not((verb, saw)) for saw in parts.saws}
    motors = {f"motor {ask.seat} {each}": ask.why_not(("motor", each)) for each in parts.motors}
    return saws if verb == "saw" else saws | motors
