"""The panels around the board: phase strip, explanation, prompt, controls and ending."""

from functools import lru_cache

from markupsafe import Markup

from rulesengine import Game
from rulesengine.core.messages import Message
from widgets.art import Art, Scene
from widgets.markup import button, classes, el, joined
from widgets.screens.icons import icon
from widgets.screens.rules import rule_chips
from widgets.words import Words


@lru_cache(maxsize=16)
def phase_strip(phases: tuple[str, ...], round_: int, now: str, words: Words) -> Markup:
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
    return joined(
        el("b", words("round-name", round=round_), class_="round"),
        el("ol", steps, aria_label=words.plain("phases")),
    )


def explanation(game: Game, words: Words) -> Markup:
    entry = game.entry
    message = entry.message if entry else Message("opening")
    rules = (entry.rule, *entry.also) if entry else (next(iter(game.box.rules)),)
    say = words.catalog.say
    columns = (
        el(
            "div",
            el("p", say(lang, message.key, **message.args), class_="what"),
            el("p", say(lang, f"{message.key}.why", **message.args), class_="why"),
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


def prompt(game: Game, art: Art, scene: Scene, words: Words) -> Markup:
    """A person's question, which stands in the explanation's place. Empty if there is none."""
    choice = scene.choice
    if choice is None:
        return Markup()
    buttons = (
        button(
            "choose",
            words(label.key, **label.args),
            value=index,
            class_="primary" if scene.picked and action != ("pass",) else None,
            data_choice=" ".join(map(str, action)),
        )
        for index, (label, action) in enumerate(art.buttons(scene, choice))
    )

    def last_time(lang: str) -> str:
        say, message = words.catalog.say, game.entries[game.cursor].message
        return say(lang, "prompt-replay", entry=say(lang, message.key, **message.args))

    replaying = game.cursor < len(game.entries)
    return el(
        "div",
        el("p", words(choice.prompt.key, **choice.prompt.args), class_="what prose"),
        el("p", words(f"how-{choice.prompt.key}"), class_="prose how"),
        el("p", words.each(last_time), class_="prose how") if replaying else None,
        el("div", buttons, class_="actions"),
        rule_chips(game.box, words, choice.rule),
        class_="prompt",
        data_explanation=True,
        data_rule=choice.rule,
    )


@lru_cache(maxsize=16)
def controls(at_start: bool, waits: bool, over: bool, speed: int | None, words: Words) -> Markup:
    """`speed` is that of auto-play, or None while it is off."""
    stuck = over or waits

    def control(action: str, keys: str, disabled: bool, *style: str) -> Markup:
        label = words.plain(action)
        return button(
            action,
            icon(action),
            el("span", words(action), class_="label"),
            class_=classes(action, *style),
            title=label,
            aria_label=label,
            aria_keyshortcuts=keys,
            aria_disabled=disabled,
        )

    auto = button(
        "auto",
        icon("pause" if speed else "auto"),
        el("span", words("pause" if speed else "auto"), class_="label"),
        class_="auto",
        aria_label=words.plain("auto"),
        aria_pressed=speed is not None,
        aria_disabled=over,
    )
    return joined(
        control("start", "Home", at_start),
        control("back", "ArrowLeft", at_start),
        control("next", "ArrowRight", stuck, "primary"),
        control("next-phase", "Shift+ArrowRight", stuck),
        control("end", "End", stuck),
        auto,
        speed and button("speed", f"{speed}x", aria_label=words.plain("speed", times=speed)),
    )


def ending(game: Game, art: Art, words: Words, can_restart: bool) -> Markup:
    """Each player's fate. Empty until the game is over."""
    if not game.over:
        return Markup()
    fates = (
        el(
            "li",
            art.ending_emblem(fate),
            el(
                "div",
                el("h3", name),
                el("b", words(f"ending-{fate}")),
                el("p", words(f"ending-{fate}.about"), class_="small"),
            ),
            data_fate=fate,
        )
        for name, fate in game.endings.items()
    )
    actions = (
        button("again", words("ending-again"), class_="primary") if can_restart else "",
        button("start", words("ending-review")),
    )
    return el(
        "section",
        el("h2", words("ending")),
        el("ul", fates),
        el("div", actions, class_="actions"),
        el("p", words("ending-seed", seed=str(game.settings.seed)), class_="small"),
        class_="ending",
        data_ending=True,
        data_follow=True,
    )
