"""The panels around the board: phase strip, explanation and ending."""

from functools import lru_cache

from rulesengine import Game
from rulesengine.core import REGISTRY, Ask, Choice, Entry, Message, Settings
from widgets.ui import Child, Markup, Words, button, classes, el, joined, slot
from widgets.ui.game_view import GameView, Scene, entry_on_show
from widgets.ui.rules import rule_chips

_SMALL_TABLE, _ROOMY_TABLE = 3, 6  # players


def stage(settings: Settings, words: Words, *above: Child) -> Markup:
    """The board's place. It takes the focus, so that the keyboard can scroll it."""
    named = {"aria_label": words.plain("stage"), "tabindex": 0}
    board = slot("board", class_=classes("board", few=len(settings.names) <= _SMALL_TABLE))
    return el("section", *above, board, class_="stage scroll", **named)


def phase_strip(scene: Scene, words: Words, ask: Ask | None = None) -> Markup:
    now, seat = scene.choice or ask or scene.state, scene.state.active  # it may be the next phase's
    if isinstance(now, Choice) and not REGISTRY.has_rules_of(scene.settings.box):
        seat = now.seat if scene.settings.box.has_turns else seat  # its step may begin the turn
    who = None if seat is None else scene.state.names[seat]
    return strip(scene.settings.box.phases, now.round, now.phase, who, words)


@lru_cache(maxsize=16)
def strip(phases: tuple[str, ...], round_: int, now: str, who: str | None, words: Words) -> Markup:
    reached = phases.index(now) if now in phases else -1
    steps = (
        el(
            "li",
            el("span", n + 1, class_="number"),
            el("span", words(f"phase-{phase}"), class_="name"),
            class_=classes(done=n < reached) or None,
            aria_current="step" if n == reached else None,
            title=words.plain(f"phase-{phase}.about"),
        )
        for n, phase in enumerate(phases)
    )
    whose = who and el("span", who, class_="whose")
    return joined(
        el("b", words("round-name", round=round_), whose, class_="round"),
        el("ol", steps, aria_label=words.plain("phases")),
    )


def passed_phases(game: Game, view: GameView, scene: Scene, words: Words) -> Markup:
    """Why the strip has jumped over a phase of this turn."""
    now, before = scene.choice or scene.entry, game.cursor - (1 if scene.choice else 2)
    last = game.entries[before] if before >= 0 else None
    if not (now and last and (last.round, last.active) == (now.round, scene.state.active)):
        return Markup()
    first, reached = (game.box.phase_number(each.phase) or 1 for each in (last, now))
    whys = (view.why_passed(scene.before, phase) for phase in game.box.phases[first : reached - 1])
    return joined(el("p", words.of(why), class_="passed small prose") for why in whys if why)


def rules_on_show(game: Game, entry: Entry | None) -> tuple[str, ...]:
    """Before any entry, the game's first."""
    return (entry.rule, *entry.also) if entry else (next(iter(game.box.rules)),)


def explanation(game: Game, words: Words, brief: bool = False) -> Markup:
    """If `brief`, the why is folded away."""
    entry = entry_on_show(game)
    reason = entry.reason if entry else None
    message = entry.message if entry else Message("opening")
    rules = rules_on_show(game, entry)
    say, tell = words.catalog.say, words.catalog.say_all

    def why(lang: str) -> Markup:
        text = el("p", say(lang, f"{message.key}.why", **message.args), class_="why")
        return el("details", el("summary", say(lang, "why")), text) if brief else text

    columns = (
        el(
            "div",
            el("p", tell(lang, [message]), class_="what"),
            why(lang),
            el("p", tell(lang, [reason]), class_="why motive") if reason else None,
            lang=lang,
        )
        for lang in words.langs
    )
    return el(
        "div",
        el("div", columns, class_="columns"),
        rule_chips(game.box, words, *rules),
        class_="explanation",
        data_explanation=True,
        data_rule=rules[0],
    )


def ending(game: Game, view: GameView, words: Words, can_restart: bool) -> Markup:
    """Each player's fate. Empty until the game is over."""
    if not game.over:
        return Markup()
    facts, people = view.ending_facts(game.state), game.settings.people
    has_won = len(people) == 1 and game.state.endings.get(people[0]) in game.box.winning
    winner = game.settings.names[people[0]] if has_won else None
    first_to = {fate: name for name, fate in reversed(game.endings.items())}
    fates = (
        el(
            "li",
            view.ending_emblem(fate, **facts),
            el(
                "div",
                el("h3", name),
                el("b", words(f"ending-{fate}")),
                el("p", words(f"ending-{fate}.about", **facts), class_="small"),
            ),
            class_=None if first_to[fate] == name else "likewise",
            data_fate=fate,
        )
        for name, fate in game.endings.items()
    )
    seed = words("ending-seed", seed=str(game.settings.seed))
    actions = (
        button("again", words("ending-again"), class_="primary") if can_restart else "",
        button("start", words("ending-review")),
    )
    return el(
        "section",
        el("h2", words("ending.won", who=winner) if winner else words("ending")),
        el("ul", fates),
        el("div", actions, class_="actions"),
        None if game.settings.followed else el("p", seed, class_="small"),
        class_=classes("ending", crowded=len(game.endings) > _ROOMY_TABLE),
        data_ending=True,
        data_follow=True,
    )
