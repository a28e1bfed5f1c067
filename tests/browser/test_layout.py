"""One check, over random play on every screen of a phone: nothing needed is out of view."""

import os
import re
from functools import partial
from random import Random

import pytest

from rulesengine.teaching.course import find_course
from rulesengine.teaching.lessons import lessons_of
from rulesengine.teaching.practice import practised_rules
from tests.browser.driver import CALM

NAMES = ["Francisco Javier", "María de los Ángeles Fernández-Ordóñez", "Inmaculada", "Maximiliano"]
STEPS = int(os.environ.get("PASOAPASO_STEPS", "40"))
LUCK = os.environ.get("PASOAPASO_LUCK")
# How often each kind of control is pressed. The others, which lead away, never are.
WEIGHTS = {
    "choice": 12,
    "next": 10,
    "answer": 6,
    "my-turn": 6,
    "end": 3,
    "next-phase": 3,
    "enter": 9,
}
WEIGHTS |= dict.fromkeys(
    ("close-cards", "close-corrections", "close-rule", "new-line", "reveal"), 9
)
WEIGHTS |= dict.fromkeys(("hint", "odds", "choose", "touch", "die", "stage", "skip", "line"), 2)
WEIGHTS |= dict.fromkeys(("cards", "correct", "fix", "tally", "whose-turn", "retry", "rule"), 0.5)
WEIGHTS |= dict.fromkeys(("lesson", "practise", "ask", "show-answer", "show-rule"), 9)
WEIGHTS |= dict.fromkeys(("leave", "stop-showing", "index", "close-index", "option", "toggle"), 0.4)
CONTROLS = """(root) => [
  ...(root.querySelector(".dialog") ?? root).querySelectorAll("[data-action]")
].map((it, n) => [n, "choice" in it.dataset ? "choice" : it.dataset.action, it])
  .filter(([, , it]) => it.checkVisibility() && it.ariaDisabled !== "true")
  .map(([n, kind]) => [n, kind])"""
PRESS = """async (root, n) => {
  const before = root.dataset.frame;
  (root.querySelector(".dialog") ?? root).querySelectorAll("[data-action]")[n]
    .dispatchEvent(new MouseEvent("click", { bubbles: true }));
  while (root.dataset.frame === before) await new Promise((done) => setTimeout(done, 2));
}"""
GO_TO = """(link) => {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
STAGES = ("watch", "do", "predict")
WAYS_IN = {
    "panic": ["play", "last", "easy", "learn", "practise", "rules", "guide", "followed"],
    "zombies": ["play", "expansions", "learn", "practise", "rules", "guide", "followed"],
}
OPTIONS = {"last": "&mode=last&players=4", "easy": "&mode=easy", "expansions": "&expansions=all"}


class Found(dict):
    """The first fault of each kind, with a picture."""

    def __init__(self, folder, may_scroll=False):
        self.folder, self.may_scroll = folder, may_scroll

    def check(self, widget, where):
        for fault in widget.layout_faults(may_scroll=self.may_scroll):
            if (kind := re.sub(r" by .*", where.split()[0], fault)) not in self:
                picture = self.folder / f"{len(self)}.png"
                widget.page.screenshot(path=picture)
                self[kind] = f"{where}: {fault} ({picture})"


def enter(app, game, way, look, **size):
    screen = {"guide": "table", "followed": "table"}.get(way, way)
    link = f"?game={game}&seed=3&lang={'both' if look == 'both' else 'es'}" + OPTIONS.get(way, "")
    widget = app(link + f"&screen={screen}" * (way not in ("play", *OPTIONS)), **size, **CALM)
    if look == "doubled":
        widget.page.evaluate("document.documentElement.style.fontSize = '200%'")
    if way not in ("learn", "practise", "rules"):
        widget.press("unfold")
        for field, name in zip(widget("[data-field=name]").all(), NAMES, strict=False):
            widget.doing(lambda field=field, name=name: field.fill(name))
        yield widget
        widget.press(f"new-{way}" if screen == "table" else "play")
    yield widget


def wander(widget, random, steps):
    for _ in range(steps):
        controls = {}
        for number, kind in widget.root.evaluate(CONTROLS):
            if kind in WEIGHTS:
                controls.setdefault(kind, []).append(number)
        if not controls:
            return
        (kind,) = random.choices(list(controls), [WEIGHTS[each] for each in controls])
        widget.root.evaluate(PRESS, random.choice(controls[kind]))
        yield kind


@pytest.mark.parametrize(
    ("width", "height", "look"),
    [(360, 640, "spanish"), (390, 720, "spanish"), (360, 640, "both"), (360, 640, "doubled")],
)
@pytest.mark.parametrize("game", WAYS_IN)
def test_nothing_is_out_of_view(app, game, width, height, look, tmp_path):
    found = Found(tmp_path, may_scroll=look != "spanish")
    for way in WAYS_IN[game]:
        for widget in enter(app, game, way, look, width=width, height=height, has_touch=True):
            found.check(widget, way)
        random = Random(f"{LUCK} {way} {width} {look}")
        for kind in wander(widget, random, STEPS if look == "spanish" else STEPS // 2):
            found.check(widget, f"{way} after {kind}")
        widget.page.close(run_before_unload=True)
    assert not found, "\n".join(found.values())


@pytest.mark.parametrize("game", WAYS_IN)
def test_every_lesson_and_every_rules_exercise_opens_in_view(app, game, tmp_path):
    """Random play meets only a few of them."""
    course, found = find_course(game), Found(tmp_path)
    links = [f"rule={rule}" for rule in practised_rules(course)]
    links += [f"lesson={each}&stage={stage}" for each in lessons_of(course) for stage in STAGES]
    widget = app(f"?game={game}&lang=es", width=360, height=640, has_touch=True, **CALM)
    for number, link in enumerate(links):
        seed = Random(f"{LUCK} {number}").randrange(1000)
        widget.doing(partial(widget.page.evaluate, GO_TO, f"?game={game}&seed={seed}&{link}"))
        assert widget.has("[data-lesson], [data-exercise]"), link
        found.check(widget, link)
    assert not found, "\n".join(found.values())


def test_the_check_can_fail(app):
    widget = app("?screen=play&seed=1", width=360, height=640, **CALM).press("end")
    assert widget.layout_faults() == []
    for css, fault in {
        ".talk .what { margin-top: 900px }": "out of view",
        ".controls .next { flex: none !important; width: 10px; min-width: 0 }": "spills",
        ".board { width: 900px }": "sideways",
    }.items():
        style = widget.page.add_style_tag(content=css)
        assert any(each.startswith(fault) for each in widget.layout_faults())
        style.evaluate("(it) => it.remove()")
