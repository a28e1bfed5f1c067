"""What a goal or an answer can say of a position, and what a learner can be asked to touch."""

from rulesengine.core import Choice, Message
from rulesengine.game import Game
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import in_order
from rulesengine.teaching.course import Facts, Targets


def facts(game: Game) -> Facts:
    table: Table = game.state
    parts = table.parts
    facts = {"marker": Message("fact-marker", value=table.marker, gears=parts.gears - table.marker)}
    for seat, (who, player) in enumerate(zip(table.names, table.players, strict=True)):
        hand = in_order(player.hand)
        values = {
            "ending": table.endings.get(seat, "none"),
            "playing": int(seat not in table.endings),
            "tokens": len(hand),
            "swapped": player.swapped,
            "rolls": len(player.rolls),
            "resting": int(player.resting),
        }
        for name, value in values.items():
            facts[f"{name} {seat}"] = Message(f"fact-{name}", who=who, value=value)
        facts[f"hand {seat}"] = Message("fact-hand", who=who, value=hand, count=len(hand))
        for saw, square in player.saws.items():
            fact = Message("fact-saw", who=who, saw=saw, value=square, distance=parts.red - square)
            facts[f"saw {seat} {saw}"] = fact
        for motor in parts.motors:
            off = int(motor in player.motors_off)
            facts[f"motor {seat} {motor}"] = Message("fact-motor", who=who, motor=motor, value=off)
    return facts


def targets(game: Game) -> Targets:
    """The saws, and for a 6 the motors too, of the player who has to pick one."""
    ask, parts = game.ask, game.state.parts
    if not isinstance(ask, Choice) or ask.prompt.key not in ("ask-saw", "ask-six"):
        return {}
    verb = "saw" if ask.prompt.key == "ask-saw" else "pull"
    saws = {f"saw {ask.seat} {saw}": ask.why_not((verb, saw)) for saw in parts.saws}
    motors = {f"motor {ask.seat} {each}": ask.why_not(("motor", each)) for each in parts.motors}
    return saws if verb == "saw" else saws | motors
