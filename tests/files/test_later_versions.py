"""The ordinary changes that a later version may make, each tried on the stored files."""

import json
import re
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import pytest

from rulesengine import Game, PasoError, Ruleset, Text
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import CORE_TEXT, LANGUAGES, Catalog
from rulesengine.files.components import components_toml, read_components
from rulesengine.game import saved
from rulesengine.panic.table import Player, Table
from rulesengine.zombies.cards import Card
from rulesengine.zombies.town import Town, Turn

STORED = Path(__file__).with_name("stored")
SAVES = sorted(STORED.glob("*.json"))
PANIC, ZOMBIES = STORED / "panic-format-1.json", STORED / "zombies-format-1.json"
OLD_PIECES = STORED / "zombies-format-1.toml"
each_save = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)


def positions(game):
    game = copy(game)
    return [vars_of(game.go(cursor).state) for cursor in range(len(game.entries) + 1)]


def vars_of(state):
    return {name: getattr(state, name) for name in state.__dataclass_fields__ if name != "parts"}


def opened_by(box, path):
    """The save as that later game opens it. It can be told, played on and saved again."""
    old, new = Game.load(path), Game.load(path, game=box)
    assert (new.cursor, len(new.entries)) == (old.cursor, len(old.entries))
    assert all(new.explain(entry, lang) for entry in new.entries for lang in LANGUAGES)
    later = copy(new).go(len(new.entries))
    if later.next().cursor == len(new.entries):
        assert later.answer(later.ask.options[0])
    assert later.go(later.cursor + 40).cursor > len(new.entries)
    again = Game.load(saved(later).encode(), game=box)
    assert (again.entries, again.state) == (later.entries, later.state)
    return old, new


def with_a_new_card(deck):
    box = REGISTRY["zombies"]
    cards = box.parts.cards | {"whirlwind": Card("whirlwind", deck, 2, "lives", 1)}
    return box.with_parts(replace(box.parts, cards=cards))


@pytest.mark.parametrize("deck", ["z1", "z6"])
class TestANewCard:
    def test_an_old_save_has_no_copies_of_it(self, deck):
        old, new = opened_by(with_a_new_card(deck), ZOMBIES)
        assert (new.entries, positions(new)) == (old.entries, positions(old))
        assert new.box.parts.cards["whirlwind"].copies == 0

    def test_old_components_have_none_and_give_the_same_game(self, deck):
        old, new = read_components(OLD_PIECES), read_components(OLD_PIECES, with_a_new_card(deck))
        assert new.parts.cards["whirlwind"].copies == 0
        played = [Game(box, seed=3, expansions="z6").go(80).entries for box in (old, new)]
        assert [each.message for each in played[0]] == [each.message for each in played[1]]

    def test_components_that_are_cut_at_the_end_of_any_line_are_refused(self, deck):
        box = with_a_new_card(deck)
        lines = components_toml(box, "en").splitlines(keepends=True)
        assert read_components("".join(lines).encode(), box) is box
        for count in range(lines.index('game = "zombies"\n'), len(lines)):
            with pytest.raises(PasoError) as caught:
                read_components("".join(lines[:count]).encode(), box)
            assert "cut off" in caught.value.text("en")


@each_save
def test_a_new_option_has_its_usual_value(path):
    box = REGISTRY[Game.load(path).box.name]
    old, new = opened_by(
        replace(box, options={"rain": {0: None, 1: Ruleset()}, **box.options}), path
    )
    assert new.settings.options == {"rain": 0, **old.settings.options}
    assert (new.entries, positions(new)) == (old.entries, positions(old))


@dataclass(slots=True)
class LaterPlayer(Player):
    screams: int = 7


@dataclass(slots=True, kw_only=True)
class LaterTable(Table):
    players: list[LaterPlayer]
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class LaterTurn(Turn):
    shouted: bool = True


@dataclass(slots=True, kw_only=True)
class LaterTown(Town):
    turn: LaterTurn = field(default_factory=LaterTurn)


class TestANewField:
    def test_on_the_table_and_on_a_player(self):
        box = REGISTRY["panic"]

        def start(names, parts=box.parts):
            return LaterTable(**vars_of(box.start(names, parts)), parts=parts)

        old, new = opened_by(replace(box, start=start), PANIC)
        assert new.entries == old.entries
        for before, now in zip(positions(old), positions(new), strict=True):
            players = [LaterPlayer(**asdict(player), screams=7) for player in before["players"]]
            assert now == before | {"players": players, "notes": []}

    def test_on_a_turn(self, monkeypatch):
        box = REGISTRY["zombies"]

        def start(names, parts=box.parts):
            return LaterTown(**vars_of(box.start(names, parts)), parts=parts)

        monkeypatch.setattr("rulesengine.zombies.rules.turn.Turn", LaterTurn)
        old, new = opened_by(replace(box, start=start), ZOMBIES)
        assert new.entries == old.entries
        for before, now in zip(positions(old), positions(new), strict=True):
            assert now == before | {"turn": LaterTurn(**vars_of(before["turn"]), shouted=True)}


def reworded(box, folder, key, addition):
    """The game with more words at the start of a message, and a rule that gives `$extra`."""
    for path in box.text.folder.glob("*/*.ftl"):
        words = re.sub(rf"(?m)^{key} = ", f"{key} = {addition}", path.read_text(encoding="utf-8"))
        (folder / path.parent.name).mkdir(exist_ok=True)
        (folder / path.parent.name / path.name).write_text(words, encoding="utf-8")

    def with_extra(inner, *args):
        told = inner(*args)
        if told and told.key == key:
            told.args["extra"] = "!"
        return told

    layer = Ruleset()
    for step in box.base.steps.values():
        layer.wrap(step)(with_extra)
    return replace(box, base=box.base.under(layer), text=Catalog(folder, CORE_TEXT))


class TestOneMoreArgument:
    @pytest.mark.parametrize(("path", "key"), [(PANIC, "draw"), (ZOMBIES, "walk")], ids=[0, 1])
    def test_the_old_message_reads_as_its_rules_title(self, path, key, tmp_path):
        box = reworded(REGISTRY[Game.load(path).box.name], tmp_path, key, "{ $extra }")
        old, new = opened_by(box, path)
        assert positions(new) == positions(old)
        assert any(entry.message.key == key for entry in old.entries)
        for before, now in zip(old.entries, new.entries, strict=True):
            assert replace(now, message=before.message) == before
            assert (now.message == before.message) == (before.message.key != key)
            for lang in LANGUAGES if before.message.key == key else ():
                title = box.rule_text(lang, now.rule, "title")
                assert box.text.say(lang, now.message.key, **now.message.args) == f"{title}."
                assert new.explain(now, lang).startswith(title)
        assert json.loads(saved(new)) == json.loads(path.read_bytes())

    def test_only_the_entries_whose_variant_uses_it_are_affected(self, tmp_path):
        only_sixes = '{ $face ->\n    [6] { $extra }\n   *[other] {""}\n}'
        old, new = opened_by(reworded(REGISTRY["panic"], tmp_path, "roll", only_sixes), PANIC)
        for before, now in zip(old.entries, new.entries, strict=True):
            affected = before.message.key == "roll" and before.message.args["face"] == 6
            assert (now != before) == affected

    def test_a_game_of_ones_own_is_not_saved_with_a_message_that_cannot_be_told(self):
        box = replace(REGISTRY["panic"], name="own", text=Text(en="set-up = { $extra }"))
        with pytest.raises(PasoError, match=r"was not saved|no se ha guardado"):
            saved(Game(box, seed=1).next())


@pytest.mark.parametrize("path", [PANIC, ZOMBIES], ids=lambda path: path.name)
def test_a_renamed_step_is_found_by_its_former_id(path):
    box = REGISTRY[Game.load(path).box.name]
    base = copy(box.base)
    base.definitions, base.steps, base.renamed = dict(base.definitions), dict(base.steps), {}
    rule, run = base.definitions.pop("set_up")
    del base.steps["set_up"]
    with pytest.raises(PasoError, match="set_up"):
        Game.load(path, game=replace(box, base=base))
    assert base.step(rule, id="lay_out", formerly=["set_up"])(run)() == ("lay_out", ())
    old, new = opened_by(replace(box, base=base), path)
    assert "('lay_out', ())" in repr(positions(new))
    assert repr(positions(new)) == repr(positions(old)).replace("'set_up'", "'lay_out'")
    assert [entry.message for entry in new.entries] == [entry.message for entry in old.entries]
