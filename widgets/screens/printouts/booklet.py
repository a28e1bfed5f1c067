"""The rules booklet: every rule by section, each marked with where it comes from."""

from itertools import groupby

from rulesengine.core.house_rules import HOUSE
from rulesengine.core.rules import Fact, Rule
from widgets.ui import Child, Markup, el, joined
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import masthead, origins, section_name, tag


def booklet(order: Order, appendix: Child) -> Markup:
    sections = groupby(order.box.rules.values(), key=lambda rule: rule.section)
    rules = (_section(order, name, list(rules)) for name, rules in sections)
    return el(
        "section",
        masthead(order, "booklet"),
        el("p", order.say("title.about"), class_="lead"),
        el("p", order.say("title.credit"), " ", order.say("paper-booklet.ours"), class_="credit"),
        _key(order),
        el("div", rules, class_="columns"),
        appendix,
        class_="booklet",
    )


def _key(order: Order) -> Markup:
    pairs = (
        el("dt", tag(order, origin)) + el("dd", order.say(f"origin-{origin}.about"))
        for origin in origins(order)
    )
    return el("div", el("h2", order.say("paper-booklet.key")), el("dl", pairs), class_="key")


def _section(order: Order, name: str, rules: list[Rule]) -> Markup:
    about = f"phase-{name}.about"
    first, *others = (_rule(order, rule) for rule in rules)
    # The heading shares a block with its first rule, so it is never left at the foot of a column.
    opening = el(
        "div",
        el("h2", section_name(order, name)),
        el("p", order.say(about), class_="about") if order.text.has(order.lang, about) else None,
        first,
        class_="together",
    )
    return el("section", opening, others)


def _rule(order: Order, rule: Rule) -> Markup:
    title, reason = (order.box.rule_text(order.lang, rule.id, part) for part in ("title", "reason"))
    text = Markup(" ").join(_fact(order, fact, rule) for fact in rule.facts)
    why = el("p", el("b", order.say("paper-booklet.why")), " ", reason, class_="reason")
    return el(
        "article",
        el("header", el("h3", title), tag(order, rule.origin)),
        el("p", text),
        why if reason else None,
        class_=rule.origin,
        data_rule_id=rule.id,
    )


def _fact(order: Order, fact: Fact, rule: Rule) -> Markup:
    """One whose origin is not its rule's has its own mark, and so has one that was changed."""
    mark = el("span", "[", tag(order, fact.origin), "]", class_="aside")
    own = None if fact.origin == rule.origin != HOUSE else joined(" ", mark)
    return el("span", order.box.fact_text(order.lang, fact), own, data_fact=fact.id)
