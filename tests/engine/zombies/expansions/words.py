"""What a game says, in both languages at once: `assert "4,5" in said(game)["es"]`."""

import pytest

from rulesengine import Refused

LANGUAGES = ("en", "es")


def said(game, entry=None):
    return {lang: game.explain(entry, lang) for lang in LANGUAGES}


def asked(game):
    prompt = game.ask.prompt
    args = {"who": game.ask.who} | prompt.args
    return {lang: game.box.text.say(lang, prompt.key, **args) for lang in LANGUAGES}


def objection(game, action, seat=None):
    """Why an answer, or a card that `seat` tries, is refused. It ends with the rule's id."""
    with pytest.raises(Refused) as caught:
        game.answer(action) if seat is None else game.interrupt(seat, action)
    return {lang: caught.value.text(lang) for lang in LANGUAGES}


def check(texts, english, spanish):
    """Each language has its words."""
    assert english in texts["en"], texts["en"]
    assert spanish in texts["es"], texts["es"]
