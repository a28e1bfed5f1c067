"""A notebook that puts every widget in every stock container, and what must then hold."""

from playwright.sync_api import expect

_START = """
from functools import partial
from ipywidgets import Accordion, AppLayout, GridBox, HBox, Tab, VBox, interact
from rulesengine import Game
from widgets import *

panic, town = Game("panic", seed=90).until("dice"), Game("zombies", seed=5).go(40)
makers = [
    *(partial(kind, panic) for kind in (Board, PhaseStrip, Explanation)),
    *(partial(kind, town) for kind in (Board, Controls, Log, Odds, Stepper)),
    partial(Rules, "panic", "panic.tick"),
    partial(Rules, "panic", "six"),
    partial(Quiz, "panic", seed=1),
    partial(Question, Game.situation("panic", phase="meter"), en="Where to?"),
    partial(Lesson, "panic", "goal"),
    App,
]
centred = {"align_items": "center", "justify_content": "center"}
every = [make() for make in makers]
pairs = [every[n : n + 2] for n in range(0, len(every), 2)]
"""
_WIDGETS = 14
_CONTAINERS = (
    "VBox([HBox(pair) for pair in pairs])",
    "VBox([HBox(pair, layout=centred) for pair in pairs])",
    'VBox(every, layout={"align_items": "flex-start"})',
    'GridBox(every, layout={"grid_template_columns": "auto 1fr", "justify_items": "center"})',
    "Tab([VBox(every, layout={'align_items': 'center'})])",
    "Accordion([VBox(every)], selected_index=0)",
    "VBox([AppLayout(left_sidebar=one, center=other) for one, other in pairs])",
    "interact(lambda step=(0, 9): display(*every));",
)
_SIZED = 'VBox([HBox([make(layout={"width": "420px", "height": "330px"})]) for make in makers])'
ROOM = (_START, *_CONTAINERS, _SIZED)

_MEASURE = """(cell) => [...cell.querySelectorAll("[data-pasoapaso]")].map((root) => {
  const inner = root.querySelector(".page");
  const [box, page, outer] = [root, inner, cell].map((each) => each.getBoundingClientRect());
  const spills = box.right > outer.right || page.bottom > box.bottom + 1;
  return { width: box.width, height: box.height, spills };
})"""


def check_room(page):
    cells = page.locator(".jp-CodeCell")
    for number, code in enumerate(ROOM[1:], 1):
        drawn = cells.nth(number).locator("[data-pasoapaso][data-frame]")
        expect(drawn.nth(_WIDGETS - 1)).to_be_attached(timeout=120_000)
        for index, box in enumerate(cells.nth(number).evaluate(_MEASURE)):
            assert not box["spills"], (code, index, box)
            if code is _SIZED:
                assert (round(box["width"]), round(box["height"])) == (416, 326), (index, box)
            else:
                assert box["width"] > 200, (code, index, box)
                assert box["height"] > 35, (code, index, box)
