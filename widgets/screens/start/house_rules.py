"""The house rules among the settings: folded away, with a stepper for each figure."""

from typing import Any

from rulesengine.core import Box
from rulesengine.core.house_rules import HouseRule, options_of
from widgets.ui import Markup, Words, button, classes, el, icon
from widgets.ui.house_rules import changes_listed


def house_rules_panel(box: Box[Any], unfolded: bool, words: Words) -> Markup | None:
    options = options_of(box.house_rules)
    if not options:
        return None
    unfold = button("unfold-house", icon("options"), words("house-rules"), aria_expanded=unfolded)
    reset = button("usual-rules", words("house-rules.reset"), class_="plain")
    heading = el("div", unfold, reset if box.changed_figures else None, class_="actions")
    if not unfolded:
        changes = changes_listed(box, box.changed_figures, words)
        return el("div", heading, changes and el("p", changes, class_="small"), class_="house")
    rows = (_row(box, name, option, words) for name, option in options.items())
    about = el("p", words("house-rules.about"), class_="small prose")
    return el("div", heading, about, el("ul", rows), class_="house")


def _row(box: Box[Any], name: str, option: HouseRule, words: Words) -> Markup:
    value, key = getattr(box.house_rules, name), f"option-{name}"

    def change(to: int, sign: str, way: str) -> Markup:
        return button(
            "option",
            sign,
            value=f"{name}={to if to in option else value}",
            aria_label=f"{words.plain(key)}: {words.plain(f'house-rules.{way}')}",
            aria_disabled=to not in option or None,
            data_key=way,
        )

    limits = {"least": option.least, "most": option.most, "usual": box.usual_options[name]}
    stepper = (
        change(value - 1, "\N{MINUS SIGN}", "fewer"),
        el("b", str(value), aria_live="polite", data_figure=name),
        change(value + 1, "+", "more"),
    )
    return el(
        "li",
        el("h3", words(key)),
        el("span", stepper, class_="stepper"),
        el("p", words(f"{key}.about"), " ", words("house-rules.range", **limits), class_="small"),
        class_=classes(changed=name in box.changed_figures),
    )
