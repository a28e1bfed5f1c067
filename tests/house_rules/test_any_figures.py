"""Under any house rules, games finish, saves reopen and no text keeps a stale figure."""

import re

import pytest
from bs4 import BeautifulSoup
from fluent.syntax import ast, parse, serializer
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rulesengine import Game
from rulesengine.core import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.game import saved
from scripts.harness import ROOT
from tests.house_rules.tables import BAD_GRAMMAR, EXTREMES, RANGES, any_house_rules
from widgets.games import picture, view_for
from widgets.screens.printouts import kit

SEEDS = st.integers(0, 10**6)


def check_whole_game(game):
    assert game.end().over
    for lang in LANGUAGES:
        for sentence in {game.explain(entry, lang) for entry in game.entries}:
            assert not BAD_GRAMMAR.search(sentence), sentence
    again = Game.load(saved(game).encode())
    assert (again.settings.options, again.state) == (game.settings.options, game.state)
    assert [*map(again.explain, again.entries)] == [*map(game.explain, game.entries)]
    assert picture(game.go(game.cursor // 2))


# Shrinking a game of a thousand entries would take many minutes.
@pytest.mark.slow
@settings(max_examples=6, phases=[Phase.generate])
@given(any_house_rules("zombies"), SEEDS, st.sampled_from(["none", "z2", "z4"]))
def test_zombies_ends_within_its_figures_and_reopens(rules, seed, expansions):
    more = {"quick": True, "expansions": expansions, "special_zombies": True}
    game = Game("zombies", seed=seed, **more, **rules)
    check_whole_game(game)
    for entry in game.entries:
        said = entry.message.args
        if "tile" in said:  # its lives and bullets are counters
            continue
        assert said.get("lives", 0) <= rules["most_lives"]
        assert said.get("bullets", 0) <= rules["most_bullets"]
        assert len(said["steps"] if entry.message.key == "chase" else ()) <= rules["chasers"]


@settings(max_examples=3, phases=[Phase.generate])
@given(any_house_rules("panic"), SEEDS, st.integers(2, 6), st.sampled_from(["careful", "random"]))
def test_panic_ends_and_reopens(rules, seed, players, bot):
    check_whole_game(Game("panic", players, seed, bots=bot, **rules))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rules"), EXTREMES)
def test_the_ends_of_every_range(name, rules):
    quick = {"quick": True} if name == "zombies" else {}
    check_whole_game(Game(name, seed=1, **quick, **rules))
    for lang in LANGUAGES:
        page = BeautifulSoup(kit(REGISTRY[name], lang, rules), "html.parser").main
        for each in page.select("p, li, td, h3"):
            assert not BAD_GRAMMAR.search(each.get_text()), each.get_text()


def messages(game, lang):
    """Each key with its source, but for lessons and exercises, which keep to the usual rules."""
    folders = (ROOT / "rulesengine" / game, ROOT / "widgets/games" / game)
    for path in (path for folder in folders for path in folder.glob(f"**/{lang}/*.ftl")):
        for item in parse(path.read_text(encoding="utf-8")).body:
            if isinstance(item, ast.Message) and not re.match("lesson-|exercise-", item.id.name):
                parts = {f"{item.id.name}.{each.id.name}": each.value for each in item.attributes}
                for key, pattern in ({item.id.name: item.value} | parts).items():
                    if pattern:
                        yield key, serializer.serialize_pattern(pattern)


USUAL_FIGURES = {
    "zombies": r"\b(7|12) (squares|casillas)|\b[35] (lives|vidas)|\b(3|10) (bullets|balas)"
    r"|\b3 (new |town )?(cards|cartas)|\b(2|two|dos) (tiles|losetas)|\b4[.,]5\b|\b(a|un|the|el) 6\b"
    r"|\b3 (zombies|nearest|zombis|más cercanos)|\b(a|un|under|with|con) 4\b(?! (zomb|sal|exit))"
    r"|\b4 (or more|o más)|\b(up to|hasta|hasta tener|more than|más de|most is) (3|5|7|10)\b",
    "panic": r"\b(5|five|cinco) (tokens|fichas)|\b(up to|hasta|hasta tener|hold|with) (5|five)\b"
    r"(?! (sphe|saw))",
}
OTHER_FIGURES = {
    "rule-refill-first.reason",  # what the rulebook itself says
    "rule-winners.aboard",  # only in its variant for a 6
    "say-faces",
    "rule-dogs.half",
    "rule-tile-fit.streets",
    "compare-players.published",
    "misreading-three-on-a-square",
}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", RANGES)
def test_no_message_has_a_usual_figure_written_into_it(game, lang):
    stale = re.compile(USUAL_FIGURES[game], re.IGNORECASE)
    found = {key: hit[0] for key, text in messages(game, lang) if (hit := stale.search(text))}
    assert {key: hit for key, hit in found.items() if key not in OTHER_FIGURES} == {}


@settings(max_examples=15)
@given(data=st.data())
@pytest.mark.parametrize("game", RANGES)
def test_every_message_that_quotes_a_figure_can_be_said(game, data):
    box = Game(game, **data.draw(any_house_rules(game))).box
    text = view_for(box).text
    for lang in LANGUAGES:
        for key, source in QUOTING[game, lang]:
            others = dict.fromkeys(re.findall(r"\$(?!house_)(\w+)", source), 2)
            said = text.say(lang, key, **others)
            assert not BAD_GRAMMAR.search(said), said


QUOTING = {
    (game, lang): [each for each in messages(game, lang) if "$house_" in each[1]]
    for game in RANGES
    for lang in LANGUAGES
}


@settings(max_examples=15)
@given(any_house_rules("zombies"))
def test_the_facts_state_the_figures_and_just_the_changed_ones_are_badged(rules):
    box, usual = Game("zombies", **rules).box, REGISTRY["zombies"]
    stated = {
        "move.seven": [3, rules["steps"]],  # phase 3
        "tiles.two": [1, rules["tiles_per_turn"]],
        "cards-draw.three": [2, rules["hand_size"]],
        "fight.roll": [*range(rules["to_kill"], 7)],
        "goal.how": [rules["to_take_off"]],
        "players.supplies": [rules[name] for name in ("start_lives", "start_bullets", "hand_size")],
        "counter-cap.lives": [rules["most_lives"]],
        "counter-cap.bullets": [rules["most_bullets"]],
        "jeep-limits.twelve": [rules["steps"] + 5, rules["steps"]],
        "chase.three": [4, rules["chasers"]] if rules["chasers"] > 1 else [4],
    }
    for lang in LANGUAGES:
        for name, numbers in stated.items():
            text = box.fact_text(lang, box.facts[f"zombies.{name}"])
            assert [*map(int, re.findall(r"\d+", text))] == numbers, text
    for rule in box.rules.values():
        changed = [box.fact_text("en", fact) != usual.fact_text("en", fact) for fact in rule.facts]
        assert [fact.origin == "house" for fact in rule.facts] == changed
        assert (rule.origin == "house") == any(changed)
