"""Working the widget as a person does, through its documented data attributes."""

from math import dist
from pathlib import Path
from random import Random

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

CONTRAST = Path(__file__).with_name("contrast.js").read_text(encoding="utf-8")
SMALL_TARGETS = Path(__file__).with_name("small_targets.js").read_text(encoding="utf-8")
OUT_OF_VIEW = Path(__file__).with_name("out_of_view.js").read_text(encoding="utf-8")
LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
CALM = {"reduced_motion": "reduce"}  # animation nearly doubles the cost of a step
PHONE = {"width": 360, "height": 660, "has_touch": True, **CALM}
SIZES = [(360, 640), (740, 360), (768, 1024), (1366, 650)]
# A notebook shows its first frame at once. The next answers the view, and not a press.
IS_GREETED = '(root) => root.dataset.frame !== "1" || "staticEdition" in document.body.dataset'
_IS_SMALL_SQUARE = "(it) => it.matches('.lit') && it.getBoundingClientRect().width < 44"
_ABOUT_A_TAP = """(it) =>
  [it.getBoundingClientRect().toJSON(), it.matches(".controls > *"), "once" in it.dataset]"""


def layout_check(may_scroll):
    """A function of the widget's root."""
    check, out_of_view = (each.rstrip(";\n") for each in (LAYOUT, OUT_OF_VIEW))
    given = f"{{ outOfView: ({out_of_view}), mayScroll: {str(may_scroll).lower()} }}"
    return f"(root) => ({check})(root, {given})"


class Steps:
    """What is done alike in every browser. A selector is CSS, or the name of an action."""

    @staticmethod
    def css(selector):
        return selector if selector[0] in "[." else f'[data-action="{selector}"]'

    def has(self, selector):
        return self.count(selector) > 0

    def press(self, *selectors):
        for selector in selectors:
            self.press_nth(selector, 0)
        return self

    def play_to_the_end(self, onward="next"):
        """Click a legal choice when there is one, or else go on. Gives the number of choices."""
        random, made = Random(1), 0
        for _ in range(600):
            if self.has("[data-ending]"):
                return made
            if count := self.count("[data-choice]"):
                self.press_nth("[data-choice]", random.randrange(count))
                made += 1
            else:
                self.press(onward)
        raise AssertionError("the game did not end")

    def play_until(self, selector, onward="next"):
        """Take the first choice each time, until something is on the page."""
        while not self.has(selector):
            self.press("[data-choice]" if self.has("[data-choice]") else onward)
        return self


class Widget(Steps):
    def __init__(self, page, nth=0):
        self.page = page
        self.root = page.locator("[data-pasoapaso][data-frame]").nth(nth)
        self.root.wait_for()
        self._element = self.root.element_handle()
        self._last_spot, self._led_on = (-99, -99), False
        self._has_fingers = page.evaluate("navigator.maxTouchPoints > 0")

    def __call__(self, selector):
        return self.root.locator(self.css(selector))

    def count(self, selector):
        return self(selector).count()

    def shows(self, selector):
        return self(selector).first.is_visible()

    def doing(self, act):
        """Do something, and wait for the frame that answers it."""
        if (before := self._element.get_attribute("data-frame")) == "1":
            self.page.wait_for_function(IS_GREETED, arg=self._element)
            before = self._element.get_attribute("data-frame")
        act()
        self.page.wait_for_function(
            "([root, before]) => root.dataset.frame !== before",
            arg=[self._element, before],
        )

    def press_nth(self, selector, nth):
        return self.use(self(selector).nth(nth))

    def use(self, control):
        """With a finger, where the device has any. A small square may need zooming in on first."""
        if self._has_fingers and self.has("[data-final]"):
            self.settle()  # the map zooms a frame after the question
            if control.evaluate(_IS_SMALL_SQUARE):
                self._tap(control)
        self.doing(lambda: self._tap(control) if self._has_fingers else control.click())
        return self

    def _tap(self, control):
        """Not twice on one spot in a hurry: the second half of a double tap answers nothing."""
        control.scroll_into_view_if_needed()
        box, steps, once = control.evaluate(_ABOUT_A_TAP)
        x, y = box["width"] / 2, box["height"] / 2
        if box["width"] > 100:  # room for two spots
            x += 20 if self._last_spot[0] < box["x"] + x else -20
        spot = box["x"] + x, box["y"] + y
        if dist(spot, self._last_spot) < 30 and (self._led_on or not steps):
            self.page.wait_for_timeout(450)
        control.tap(position={"x": x, "y": y})
        self._last_spot, self._led_on = spot, once

    def key(self, *keys):
        for key in keys:
            self.doing(lambda key=key: self.page.keyboard.press(key))
        return self

    @property
    def said(self):
        return " ".join(self("[data-explanation] .what").first.inner_text().split())

    def controls_overflow(self):
        wider = "(bar) => [bar, ...bar.children].some((el) => el.scrollWidth > el.clientWidth)"
        return self(".controls").evaluate(wider)

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def resize(self, width, height):
        """And wait for the map, which follows its window a frame later."""
        self.page.set_viewport_size({"width": width, "height": height})
        return self.settle()

    def settle(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self

    def out_of_view(self, *selectors):
        """Those that are hidden, cut off or, for a button, covered."""
        return self.root.evaluate(OUT_OF_VIEW, ", ".join(selectors))

    def evaluate(self, function):
        return self.root.evaluate(function)

    def layout_faults(self, may_scroll=False):
        return self.settle().evaluate(layout_check(may_scroll))

    def faint_text(self):
        """Every text whose contrast with its background is under 4.5 to 1."""
        return self.root.evaluate(CONTRAST)
