import tomllib
from copy import deepcopy
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game, PasoError, simulate
from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import LANGUAGES
from rulesengine.files.components import components_toml, read_components
from tests.files.damage import AS_PEOPLE_SAVE, damage, with_keys
from widgets.games import picture

OURS = {name: components_toml(REGISTRY[name], "es") for name in ("panic", "zombies")}
HOSPITAL = 'hospital = {layout = "BBB/BDB/BrB", copies = 1, zombies = 8, lives = 4'
STORED = Path(__file__).with_name("stored")


def edited(game, *pairs):
    text = OURS[game]
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def error_of(content, game):
    with pytest.raises(PasoError) as caught:
        Game(game, components=content)
    assert caught.value.text("es") != caught.value.text("en")
    return caught.value.text("en")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", OURS)
def test_the_printed_file_is_commented_versioned_and_gives_our_own_pieces(game, lang):
    text = components_toml(REGISTRY[game], lang)
    assert text.startswith("# ")
    assert tomllib.loads(text)["format"] == 1
    assert read_components(text.encode()) is REGISTRY[game]


@pytest.mark.parametrize("path", sorted(STORED.glob("*.toml")), ids=lambda path: path.name)
def test_a_stored_file_opens_whole(path):
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    header = {key: stored[key] for key in ("kind", "format", "game")}
    assert header | read_components(path).parts.data() == stored


def test_panic_is_played_and_told_with_an_owners_numbers(tmp_path):
    path = tmp_path / "mine.toml"
    changes = (
        "red = 12",
        "red = 20",
        "advances = 4",
        "advances = 1",
        "[1, 1, 2, 2, 2, 3,",
        "[5, 5,",
    )
    changes += ('"left-arm", "right-arm", "left-leg"', '"right-arm", "left-arm", "left-leg"')
    path.write_bytes(edited("panic", *changes, "blackout = 4", "blackout = 2"))
    game = Game("panic", seed=1, components=path, lang="en", bots=None)
    assert "The 80 tokens" in game.until("panic.components").explain()
    assert (game.state.marker, game.state.blackout) == (4, 2)
    game.end()
    while game.ask.rule != "panic.roll":
        game.answer(game.ask.options[-1]).until("panic.roll")
        if game.entry.rule == "panic.roll":
            game.back()
    seat = game.ask.seat
    assert game.answer(2).state.players[seat].saws["right-arm"] == 1
    text = game.box.rule_text("en", "panic.components")
    assert "80 tokens: 20 red, 12 blue" in text
    assert "a 2 is the right arm" in text
    assert "your own file of pieces" in game.box.rule_text("en", "panic.components", "reason")
    assert "There are 72 tokens" in REGISTRY["panic"].rule_text("en", "panic.components")
    assert simulate("panic", 30, seed=1, components=path).endings["beheaded"] > 0.2


def test_zombies_is_played_and_told_with_an_owners_tiles():
    mine = edited(
        "zombies",
        HOSPITAL,
        'hospital = {layout = "BDB/rrr/...", copies = 3, zombies = 1, lives = 2',
    )
    game = Game("zombies", seed=1, components=mine)
    assert "which leaves 27 tiles" in game.box.rule_text("en", "zombies.setup-crossroads")
    game.until("zombies.tiles").back().answer("hospital").until("zombies.stock-zombies")
    assert game.entry.message.args["zombies"] == 1
    assert game.entry.message.args["lives"] == 2
    assert len(game.state.city.named("hospital")[0].exits) == 2


@pytest.mark.parametrize("game", OURS)
def test_files_as_people_save_them(game):
    mine = edited(
        game, *(("joker = 6", "joker = 3") if game == "panic" else ("lives = 4", "lives = 3"))
    )
    text, parts = mine.decode(), read_components(mine).parts
    data = tomllib.loads(text)
    for content in (
        *(way(text) for way in AS_PEOPLE_SAVE.values()),
        text.upper().encode(),
        text.replace(" = ", "\xa0=\t ").replace('["', "[\u201c").encode(),
        tomlkit.dumps(with_keys(data, lambda key: f" {key.replace('-', '_')} ")).encode(),
    ):
        assert read_components(content).parts == parts != REGISTRY[game].parts


@pytest.mark.parametrize(
    ("game", "changes", "message"),
    [
        ("panic", ("format = 1", "format = 2"), "at format: This file has format 2, from a newer"),
        (
            "panic",
            ("joker =", "jokre ="),
            "at tokens: There is no key called 'jokre'. Did you mean joker?",
        ),
        ("panic", ("[meter]", "[metre]"), "no key called 'metre'. Did you mean meter?"),
        ("panic", ("game =", "gmae ="), "no key called 'gmae'"),
        (
            "panic",
            ("clock = 8", "clock = 8\nClock = 9"),
            "at tokens: The key 'clock' appears twice",
        ),
        ("panic", ("clock = 8", "clock = 8\nclock = 9"), "repeats a key"),
        ("panic", ("clock = 8", "clock = eight"), "Something is mistyped at line 20, column 9"),
        ("panic", ("clock = 8", "clock = -1"), "at tokens.clock: A whole number from 0 to 99"),
        ("panic", ("clock = 8", "clock = true"), "at tokens.clock: A whole number"),
        ("panic", ("= 12", "= 2") * 4, "at tokens: There are too few tokens: 26"),
        ("panic", ("[1, 1,", "[1,"), "at meter.dice: The meter has 10 squares"),
        ("panic", ("[1, 1,", "[1, 9,"), "at meter.dice[2]: A whole number from 1 to 5"),
        (
            "panic",
            ("blackout = 4", "blackout = 6"),
            "at meter.blackout: A whole number from 1 to 5",
        ),
        ("panic", ('"left-arm", "right-arm", "l', '"left-arm", "left-arm", "l'), "exactly once"),
        ("panic", ('legs = ["left-leg", ', "legs = ["), "at motors: The left leg saw"),
        (
            "panic",
            ('"panic"', '"zombies"'),
            "These pieces are for Zombies!!!, and the game is Panic on the Table",
        ),
        ("panic", ("[tokens]", "a" + ".a" * 50_000 + " = 1"), "more than 20 levels deep"),
        ("panic", ("[tokens]", "#" * 1_000_000), "The limit is 1 MB"),
        (
            "zombies",
            ('"BBB/BDB/BrB"', '"DBB/BDB/BrB"'),
            "hospital.layout: In 'DBB/BDB/BrB', a door (D) opens onto nothing",
        ),
        ("zombies", ('"BBB/BDB/BrB"', '"BBB/BBB/BrB"'), "cannot be reached"),
        ("zombies", ('"BBB/BDB/BrB"', '"BBB/BrD/BBB"'), "has no exit"),
        ("zombies", ('"BBB/BDB/BrB"', '"rrr/r.r/rrr"'), "centre square"),
        ("zombies", ('"BBB/BDB/BrB"', '"BBB/BDB"'), "is not a layout"),
        (
            "zombies",
            ('".r./rrr/.r."', '".../rrr/.r."'),
            "town-square.layout: '.../rrr/.r.' needs an exit on all 4",
        ),
        ("zombies", ("zombies = 0", "zombies = 9"), "town-square.zombies: This has to be 0, not 9"),
        ("zombies", ("copies = 1", "copies = 0"), "town-square.copies: This has to be 1, not 0"),
        ("zombies", ("lives = 4, bullets = 0", "lives = 9, bullets = 9"), "only has room for 9"),
        (
            "zombies",
            ('front-gate = {layout = ".r./.r.', 'front-gate = {layout = ".r./rr.'),
            "connection tile",
        ),
        (
            "zombies",
            ("= 3 #", "= 0 #") * 4 + ("= 2 #", "= 0 #") * 2,
            "at z1.cards: The cards here add up to 34",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_error_names_the_place_and_the_cause(game, changes, message):
    assert message in error_of(edited(game, *changes), game)


@given(st.data())
@pytest.mark.parametrize("game", OURS)
def test_a_file_that_is_cut_off_is_never_taken(game, data):
    text = OURS[game]
    length = data.draw(st.integers(text.index("format ="), text.rindex("= ") + 2))
    message = error_of(text[:length].encode(), game)
    assert "cut off" in message


@settings(max_examples=30)
@given(st.data())
@pytest.mark.parametrize("stored", [*map(tomllib.loads, OURS.values())], ids=OURS)
def test_a_damaged_file_is_refused_or_else_can_be_played(stored, data):
    game, stored = stored["game"], deepcopy(stored)
    damage(stored, data.draw)
    try:
        content = tomlkit.dumps(stored).encode()
    except (TypeError, ValueError):  # TOML has no None
        return
    try:
        played = Game(game, seed=1, components=content).go(40)
    except PasoError:
        assert error_of(content, game)
    else:
        assert played.cursor == 40 or played.over


@settings(max_examples=25)
@given(
    tokens=st.lists(st.integers(0, 99), min_size=6, max_size=6),
    dice=st.integers(1, 10).flatmap(
        lambda n: st.lists(st.integers(1, 5), min_size=2 * n + 1, max_size=2 * n + 1)
    ),
    advances=st.integers(1, 8),
    jokers=st.booleans(),
)
def test_any_panic_pieces_that_are_taken_make_a_game_that_ends_and_is_drawn(
    tokens, dice, advances, jokers
):
    data = tomllib.loads(OURS["panic"])
    data["tokens"] = dict(zip(data["tokens"], [30, *tokens], strict=True))
    data["meter"], data["saws"]["advances"] = {"dice": dice, "blackout": 1}, advances
    data["motors"] = {
        "head": ["left-leg"],
        "arms": ["head"],
        "legs": ["left-arm", "right-arm", "right-leg"],
    }
    game = Game(
        "panic", 6, 1, bots="random", components=tomlkit.dumps(data).encode(), jokers=jokers
    )
    assert picture(game.go(40)).startswith("<svg")
    assert all(game.box.rule_text(lang, "panic.components") for lang in LANGUAGES)
    assert simulate(game.box, 1, 6, 1, bots="random", jokers=jokers).mean_rounds <= 200


@settings(max_examples=5)
@given(st.randoms(use_true_random=False), st.integers(0, 1000))
def test_any_layouts_that_are_taken_make_a_town_that_holds_together(random, seed):
    data = tomllib.loads(OURS["zombies"])
    layouts = [
        "BDB/BrB/DrD",
        ".r./.rD/...",
        "rrr/DrD/B.B",
        "BBB/DBD/rrr",
        ".../.r./.r.",
        "r../rr./.rr",
    ]
    for pack in ("z1", "z4"):
        for name, tile in data[pack]["tiles"].items():
            if "zombies" in tile and name not in ("town-square", "helipad"):
                tile |= {"layout": random.choice(layouts), "lives": 1, "bullets": 1}
    mine = tomlkit.dumps(data).encode()
    game = Game("zombies", 3, seed, components=mine, quick=True, expansions="z4").go(250)
    assert game.state.city.holds_together
    assert picture(game).startswith("<svg")
