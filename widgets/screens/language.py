"""The switch of languages, by itself."""

from widgets.ui import Regions, Screen, Words
from widgets.ui.header import language_switch
from widgets.ui.still import Still


class LanguageScreen(Screen):
    height = "auto"

    def draw(self, words: Words) -> Regions:
        return {"page": language_switch(words)}

    def still(self, lang: str) -> Still:
        say = self.view.text.say
        return Still(lines=[f"{say(lang, 'language')}: {say(lang, f'lang-{lang}')}"])
