import re
from typing import Any

from rulesengine import Box, Game
from rulesengine.core.errors import check_type, errors_in
from rulesengine.teaching.lookup.search import LONGEST_QUESTION
from rulesengine.teaching.rule_ids import find_rule
from widgets.components.base import ScreenWidget
from widgets.components.keywords import view_given
from widgets.components.traits import spoken
from widgets.screens.notebook import NotebookNavigator, NotebookSession
from widgets.screens.rules.one import OneRuleScreen
from widgets.screens.rules.screen import RulesScreen, RulesState
from widgets.ui import assets
from widgets.ui.dialogs import RuleState


class Rules(ScreenWidget):
    """A game's rules, with their search. Given a rule's id, it is that rule alone.

    House rules come with a `Game`, or as keywords: `steps=5`.

    >>> answers = Rules("zombies", "can I run away from a fight?")
    >>> Rules("panic", "panic.no-jokers", lang="en")
    Harder: no jokers (rulebook)
    For a harder game, take the jokers out.
    """

    _arguments, _needs = "game, question, lang, layout", assets.RULES

    def __init__(
        self,
        game: str | Game | Box[Any],
        question: str | None = None,
        lang: str | None = None,
        **kwargs: Any,
    ) -> None:
        usual = game.lang if isinstance(game, Game) else None
        with errors_in(spoken(lang) or usual):
            check_type(question, str | None, "str")
            nav = NotebookNavigator(view_given(game, kwargs), "rules", header=False)
            box, asked = nav.view.box, (question or "").strip()[:LONGEST_QUESTION]
            if asked in box.rules or re.fullmatch(r"[\w-]+\.[\w-]+", asked):
                rule = asked if asked in box.rules else find_rule(asked, box)
                nav.push(OneRuleScreen(nav, nav.view, RuleState(rule)))
            else:
                nav.push(RulesScreen(nav, nav.view, RulesState(asked)))
            super().__init__(NotebookSession(nav), lang, usual, **kwargs)
