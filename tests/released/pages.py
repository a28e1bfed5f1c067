"""The app in a browser. Every name that these tests need and no page of the docs gives is here."""

from pathlib import Path

from rulesengine import Game

SAVE = "[data-action=download][data-value=save]"
OPEN_SAVE = "[data-upload=open]"
RESUME = "[data-action=resume]"
RESUME_FOLLOWED = "[data-action=resume-followed]"
RESUME_GUIDE = "[data-action=resume-guide]"
NEW_FOLLOWED = "[data-action=new-followed]"
LEAVE = "[data-action=leave]"
SETTINGS = "[data-action=unfold]"
COMPONENTS = "[data-action=download][data-value=parts]"
OPEN_COMPONENTS = "[data-upload=own-parts]"
EXPORT = "[data-action=export]"
IMPORT = "[data-upload=import]"
WATCH = "[data-action=watch]"
ANSWER = "[data-action=answer]"
SKIP = "[data-action=skip]"
PRACTISE = '[data-action=practise][data-value="{}"]'
RULE = '[data-rule-id="{}"]'
TALLY = '[data-tally="{} {}"]'
WHOSE_TURN = "[data-action=whose-turn][aria-pressed=true]"

SWITCHES = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # Each window would load these, at over a second of CPU.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding",
]
DEVICE = {
    "viewport": {"width": 1366, "height": 800},
    "locale": "en-GB",
    "color_scheme": "light",
    "reduced_motion": "reduce",
}


def action(name):
    return f"[data-action={name}]"


class Screen:
    def __init__(self, page):
        self.page = page
        self.root = page.locator("[data-pasoapaso][data-frame]").first
        self.root.wait_for()

    def all(self, selector):
        return self.root.locator(selector)

    def one(self, selector):
        return self.all(f"{selector}:visible").first

    def attribute(self, name):
        return self.all(f"[{name}]").first.get_attribute(name)

    @property
    def lang(self):
        return self.root.get_attribute("lang")

    @property
    def text(self):
        return self.root.inner_text()

    def doing(self, act):
        before = self.root.get_attribute("data-frame")
        act()
        self.page.locator(f'[data-pasoapaso]:not([data-frame="{before}"])').first.wait_for()
        return self

    def press(self, *selectors):
        for selector in selectors:
            self.doing(self.one(selector).click)
        return self

    def upload(self, selector, content):
        file = {"name": "mine", "mimeType": "application/octet-stream", "buffer": content}
        return self.doing(lambda: self.all(selector).first.set_input_files(file))

    def download(self, selector):
        with self.page.expect_download() as download:
            self.press(selector)
        return Path(download.value.path()).read_bytes()

    def game(self):
        """The game on show, by way of its save."""
        return Game.load(self.download(SAVE))
