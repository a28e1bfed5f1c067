import re
from typing import Any

from rulesengine import Box, Game
from rulesengine.core.errors import check_type, errors_in
from rulesengine.core.registry import find_box
from rulesengine.teaching.lookup.search import LONGEST_QUESTION
from rulesengine.teaching.rule_ids import find_rule
from widgets.components.base import ScreenWidget
from widgets.components.traits import spoken
from widgets.games import view_for
from widgets.screens.notebook import NotebookNavigator, NotebookSession
from widgets.screens.rules.one import OneRuleScreen
from widgets.screens.rules.plain import PlainRulesScreen
from widgets.screens.rules.screen import RulesScreen, RulesState
from widgets.ui import assets
from widgets.ui.dialogs import RuleState


class Rules(ScreenWidget):
    """A game's rules, with their search. Given a rule's id, it is that rule alone.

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
            box = game.box if isinstance(game, Game) else find_box(game)
            nav = NotebookNavigator(view_for(box), "rules", header=False)
            asked = (question or "").strip()[:LONGEST_QUESTION]
            if asked in box.rules or re.fullmatch(r"[\w-]+\.[\w-]+", asked):
                rule = asked if asked in box.rules else find_rule(asked, box)
                nav.push(OneRuleScreen(nav, nav.view, RuleState(rule)))
            elif nav.view.taught:
                nav.push(RulesScreen(nav, nav.view, RulesState(asked)))
            else:
                nav.push(PlainRulesScreen(nav, nav.view, None))
            super().__init__(NotebookSession(nav), lang, usual, **kwargs)
