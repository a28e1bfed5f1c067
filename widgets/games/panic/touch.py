"""What touching a piece means. Pieces are "saw 0 head", "motor 0 arms" and "token 0 red 1"."""

import re

from rulesengine.core import PASS, Action, Choice, Message
from rulesengine.panic.odds import swap_odds
from rulesengine.panic.table import Table
from rulesengine.panic.tokens import ATTACHED, CLOCK, JOKER, SAW, SPENT
from rulesengine.teaching.odds import Odds
from widgets.ui.game_view import Button, Guide, Picked, Scene, Touch

_LONGEST_ON_A_BUTTON = 11
_PIECE = re.compile(r"(saw|motor) [0-5] [a-z-]+|token [0-5] [a-z-]+ [1-9]")


def read_piece(piece: str) -> tuple[str, int, str]:
    kind, seat, name = piece.split()[:3]
    return kind, int(seat), name


def touch(scene: Scene[Table], choice: Choice, piece: str) -> Touch:
    kind, seat, name = read_piece(piece)
    own = seat == choice.seat
    match choice.prompt.key, kind:
        case "ask-swap", "token" if own:
            others = tuple(each for each in scene.picked if each != piece)
            picked = others if piece in scene.picked else (*others, piece)
            return Touch(_swap(picked), picked)
        case "ask-trade", "token":
            return _trade(scene, choice, piece)
        case "ask-attach", "token" if own:
            return Touch(("attach", name))
        case "ask-saw", "saw" if own:
            return Touch(("saw", name))
        case "ask-six" | "ask-last-six", "saw":
            return Touch(("pull", name) if own else ("attack", seat, name))
        case "ask-six" | "ask-last-six", "motor" if own:
            return Touch(("motor", name))
    return Touch(("touch", piece))  # no rule allows this, and the one in play says why


def _swap(picked: tuple[str, ...]) -> Action:
    return ("swap", *(read_piece(piece)[2] for piece in picked))


def _trade(scene: Scene[Table], choice: Choice, piece: str) -> Touch:
    """One of your tokens and one of someone else's, in either order, make the offer."""
    touched = {
        seat == choice.seat: (seat, name)
        for _, seat, name in map(read_piece, (*scene.picked, piece))
    }
    # Until both are touched, a legal offer stands in for the missing half.
    _, any_given, any_other, any_taken = choice.options[0]
    _, given = touched.get(True, (choice.seat, any_given))
    other, taken = touched.get(False, (any_other, any_taken))
    selection = () if piece in scene.picked else (piece,)
    return Touch(("trade", given, other, taken), None if len(touched) == 2 else selection)


def guide(scene: Scene[Table], choice: Choice) -> Guide:
    key, count, buttons = choice.prompt.key, len(scene.picked), []
    if key == "ask-swap":
        label = Message("choose-swap", count=count)
        buttons = [Button(label, Touch(_swap(scene.picked)), primary=count > 0)]
    elif key == "ask-accept":
        buttons = [Button(Message(f"choose-{each[0]}"), Touch(each)) for each in choice.options]
    elif PASS in choice.candidates:
        buttons = [Button(Message(f"how-{key}.pass"), Touch(PASS))]
    if key == "ask-last-six":
        headline = Message(f"how-{key}.headline", who=choice.who)
        return Guide(Message(f"how-{key}"), buttons + _other_tables(scene, choice), headline)
    if key == "ask-trade" and scene.picked:
        _, seat, token = read_piece(scene.picked[0])
        half = f"how-{key}.{'giving' if seat == choice.seat else 'taking'}"
        return Guide(Message(half, tokens=(token,), other=scene.state.names[seat]), buttons)
    return Guide(Message(f"how-{key}"), buttons)


def _other_tables(scene: Scene[Table], choice: Choice) -> list[Button]:
    """A phone shows one table at a time. The button of the rival on show leads back."""
    rivals = (seat for seat in scene.state.playing() if seat != choice.seat)
    seats = (choice.seat if scene.picked == (f"table {seat}",) else seat for seat in rivals)
    names = scene.state.names
    return [
        Button(Message("choose-table", name=_short(names[seat])), Touch(None, (f"table {seat}",)))
        for seat in seats
    ]


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_ON_A_BUTTON else name[: _LONGEST_ON_A_BUTTON - 1] + "…"


def odds(scene: Scene[Table], choice: Choice) -> Odds:
    return swap_odds(scene.settings, scene.state, choice, _swap(scene.picked))


def piece_rule(scene: Scene[Table], piece: str) -> str | None:
    if not _PIECE.fullmatch(piece):
        return None
    kind, _, name = read_piece(piece)
    if kind != "token":
        return "panic.motor" if kind == "motor" else "panic.roll"
    easy = scene.settings.options["mode"] == "easy"
    rules = {
        SAW: "panic.saws",
        CLOCK: "panic.easy-clocks" if easy else "panic.clocks",
        JOKER: "panic.joker",
        **dict.fromkeys(ATTACHED.values(), "panic.attach-joker"),
        **dict.fromkeys(SPENT.values(), "panic.kept-twice"),
    }
    return rules.get(name, "panic.set")


def preview(choice: Choice, action: Action) -> tuple[Picked, tuple[str, ...]]:
    seat = choice.seat
    match action:
        case ("swap", *tokens):
            nths = (tokens[: n + 1].count(token) for n, token in enumerate(tokens))
            return tuple(f"token {seat} {t} {nth}" for t, nth in zip(tokens, nths, strict=True)), ()
        case ("saw" | "pull", saw):
            return (), (f"saw {seat} {saw}",)
        case ("motor", motor):
            return (), (f"motor {seat} {motor}",)
        case ("attack", rival, saw):
            return (), (f"saw {rival} {saw}",)
        case ("attach", colour):
            return (), (f"token {seat} {colour} 1",)
        case ("trade", given, other, taken):
            return (), (f"token {seat} {given} 1", f"token {other} {taken} 1")
    return (), ()
