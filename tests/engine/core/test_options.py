"""An option that takes any subset of its values, as people give it and type it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesengine import Game, PasoError
from rulesengine.core.options import read_option, spell
from rulesengine.zombies.box import BOX as ZOMBIES

FIVE = ("z2", "z3", "z4", "z5", "z6")


def chosen(value):
    return Game("zombies", expansions=value).settings.options["expansions"]


@pytest.mark.parametrize(
    "value",
    [
        "z2,z4",
        " Z4 , z2 ",
        "z2 z4",
        "z2+z4",
        "z2;z4,",
        ["z4", "Z2", "z4"],
        ("z2", "z4"),
        {"z4", "z2"},
    ],
)
def test_order_case_spaces_and_repeats_do_not_matter(value):
    assert chosen(value) == ("z2", "z4")


def test_none_and_all():
    assert [chosen(value) for value in ("", "None", [], "ALL")] == [(), (), (), FIVE]
    assert Game("zombies").settings.options["expansions"] == ()


@pytest.mark.parametrize(
    ("value", "culprit"),
    [("z2,z7", "'z7'"), (["z1"], "'z1'"), (2, "2"), (True, "True"), ([["z2"]], "['z2']")],
    ids=repr,
)
def test_an_unknown_one_is_named_with_the_list_of_valid_ones(value, culprit):
    with pytest.raises(PasoError) as caught:
        chosen(value)
    for lang in ("en", "es"):
        assert f" {culprit}. " in caught.value.text(lang)
        assert caught.value.text(lang).endswith(": z2, z3, z4, z5, z6.")


def test_typing_it_twice_adds_up():
    earlier = {"expansions": ("z5",)}
    assert read_option(ZOMBIES.options, "Expansions", "z2", earlier) == ("expansions", ("z2", "z5"))


@given(st.sets(st.sampled_from(FIVE)))
def test_what_is_spelt_reads_back_and_exactly_those_join_the_game(subset):
    value = chosen(subset)
    assert read_option(ZOMBIES.options, "expansions", spell(value)) == ("expansions", value)
    town = Game("zombies", expansions=value).until("zombies.players").state
    assert town.decks.keys() == {"z1", *subset}
