"""The panel that asks a person for a choice."""

from rulesengine import Game
from rulesengine.core import Choice
from widgets.ui import Markup, Words, button, classes, el, icon
from widgets.ui.game_view import Button, GameView, Scene
from widgets.ui.rules import prompt_panel


def prompt(
    game: Game,
    view: GameView,
    scene: Scene,
    words: Words,
    replaying: bool,
    hint: Markup | None = None,
    chip: Markup | None = None,
    odds: Markup | None = None,
) -> Markup:
    """It stands in the explanation's place. Empty if the scene has no question."""
    choice = scene.choice
    if choice is None:
        return Markup()
    how, buttons, headline = view.guide(scene, choice)
    if scene.hinted and any(each.touch.action == scene.hinted for each in buttons):
        buttons = [each._replace(primary=each.touch.action == scene.hinted) for each in buttons]

    def last_time(lang: str) -> str:
        say = words.catalog.say
        message = game.entries[game.cursor].message_for(game.settings.usual_viewer)
        return say(lang, "prompt-replay", entry=words.catalog.say_all(lang, [message]))

    several = len(buttons) > 2
    tall = len(buttons) > 4 or (several and buttons[2].cost)  # too tall to pin over the question
    row = classes("actions", several=several, tall=tall, even=tall and len(buttons) != 3)
    gives_way = odds and buttons and buttons[0].cost  # on a phone, where the buttons say as much
    return prompt_panel(
        game.box,
        choice.rule,
        words,
        el("p", words.of(headline or choice.prompt), class_="what prose"),
        hint or el("p", words.of(how), class_=classes("prose", "how", gives_way=gives_way)),
        el("p", words.each(last_time), class_="prose how") if replaying else None,
        None if tall else odds,
        el("div", (_button(choice, *each, words) for each in enumerate(buttons)), class_=row),
        odds if tall else None,
        chip=chip,
    )


def covered_prompt(game: Game, choice: Choice, words: Words) -> Markup:
    """For a secret question on a shared screen, until the person who is asked wants to see it."""
    assert choice.cover
    reveal = reveal_button(choice.who, words, data_choice="reveal")
    what = el("p", words.of(choice.cover), class_="what prose")
    how = el("p", words("reveal.about", who=choice.who), class_="prose how")
    return prompt_panel(
        game.box, choice.rule, words, what, how, el("div", reveal, class_="actions")
    )


def reveal_button(who: str, words: Words, **attributes: object) -> Markup:
    return button("reveal", icon("eye"), words("reveal", who=who), class_="primary", **attributes)


def _button(choice: Choice, index: int, wanted: Button, words: Words) -> Markup:
    """One that the rules refuse is greyed, and still says why when it is pressed."""
    action, picked, sticks = wanted.touch
    adjusts = picked is not None and (sticks or action is None)  # it answers nothing
    legal = action is not None and choice.why_not(action) is None
    return button(
        "choose",
        words.of(wanted.label),
        el("small", words.of(wanted.cost)) if wanted.cost else None,
        value=index,
        class_="primary" if wanted.primary and legal else None,
        aria_disabled=(picked is None and not legal) or None,
        aria_keyshortcuts=wanted.key,
        data_choice=" ".join(map(str, action)) if action and legal and not adjusts else None,
        data_repeats=adjusts,
    )
