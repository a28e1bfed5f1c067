"""Firefox and WebKit, which Playwright drives only in builds of its own, through WebDriver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from math import dist
from pathlib import Path

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.culling import wait_until
from tests.browser.driver import IS_GREETED, Steps, layout_check

NEEDS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver",)}
MISSING = "{} was not found. .ci/run says how to install it."
ROOT = "document.querySelector('[data-pasoapaso][data-frame]')"
# Neither lets its window be as narrow as a phone, so the page goes in a frame.
FRAME = """const frame = document.createElement("iframe");
frame.style = "position: fixed; inset: 0; border: 0";
[frame.src, frame.width, frame.height] = arguments;
document.body.replaceChildren(frame);
return frame;"""
ABOUT_A_CLICK = """const [control] = arguments;
control.scrollIntoView({ block: "nearest", inline: "nearest" });
const { x, y, width, height } = control.getBoundingClientRect();
return [[x + width / 2, y + height / 2].map(Math.round), control.matches(".controls > *")];"""


@contextmanager
def virtual_screen():
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1500x1100x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as xvfb:
        os.close(writing)
        try:
            with os.fdopen(reading) as number:
                yield f":{number.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def engine(name, home):
    """Its downloads go to `home`."""
    for program in (*NEEDS[name], "Xvfb"):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING.format(program))
    home.mkdir(exist_ok=True)
    with virtual_screen() as display:
        env = os.environ | {"DISPLAY": display, "HOME": str(home), "NO_AT_BRIDGE": "1"}
        driver = (_firefox if name == "firefox" else _webkit)(home, env)
        # WebKit's own screenshot never returns without a graphics card.
        driver.picture = lambda path: ImageGrab.grab(xdisplay=display).save(path)
        try:
            driver.set_window_rect(0, 0, 1400, 1000)
            yield driver
        finally:
            driver.quit()


def _firefox(home, env):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(home)}
    preferences |= {"ui.prefersReducedMotion": 1, "browser.download.alwaysOpenPanel": False}
    preferences |= {"network.proxy.type": 0, "dom.storageManager.prompt.testing": True}
    for name, value in preferences.items():
        options.set_preference(name, value)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"), env=env)
    )


def _webkit(home, env):
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n", encoding="utf-8")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no graphics card
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver"), env=env))


class Remote(Steps):
    """The widget on show, with real clicks."""

    def __init__(self, driver, address=None, size=None):
        self.driver, self._last_spot = driver, (-99, -99)
        if address:
            driver.switch_to.default_content()
            driver.get(address.partition("?")[0] + "nothing-here" if size else address)
        if size:
            self._frame = driver.execute_script(FRAME, address, *size)
            driver.switch_to.frame(self._frame)
        wait_until(self._number)

    def _number(self):
        return self.driver.execute_script(f"return {ROOT}?.dataset.frame")

    def __call__(self, selector):
        return self.driver.find_elements(
            By.CSS_SELECTOR, f"[data-pasoapaso] :is({self.css(selector)})"
        )

    def count(self, selector):
        return len(self(selector))

    def shows(self, selector):
        return any(each.is_displayed() for each in self(selector))

    def doing(self, act):
        wait_until(lambda: self.evaluate(IS_GREETED))
        before = self._number()
        act()
        wait_until(lambda: self._number() not in (before, None), lambda: time.sleep(0.01))
        return self

    def press_nth(self, selector, nth):
        """By its place on the screen, since WebKit's driver cannot find every part of an SVG."""
        spot, steps = self.driver.execute_script(ABOUT_A_CLICK, self(selector)[nth])
        if dist(spot, self._last_spot) < 30 and not steps:
            time.sleep(0.6)  # the second half of a double click answers nothing
        self._last_spot, click = spot, ActionBuilder(self.driver, duration=0)
        click.pointer_action.move_to_location(*spot).click()
        return self.doing(click.perform).settle()

    def evaluate(self, function):
        """Of the widget's root."""
        return self.driver.execute_script(f"return ({function})({ROOT})")

    def settle(self):
        self.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return self

    def layout_faults(self, may_scroll=False):
        return self.evaluate(layout_check(may_scroll))

    def reload(self):
        self.driver.refresh()
        wait_until(self._number)
        return self

    @property
    def said(self):
        return " ".join(self("[data-explanation] .what")[0].text.split())
