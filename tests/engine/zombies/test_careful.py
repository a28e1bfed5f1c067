"""The careful bot: its habits, its reasons, and that it does not peek."""

from dataclasses import replace
from pathlib import Path

import pytest

import rulesengine.zombies
from rulesengine import Game
from rulesengine.core.asks import PASS, Reasoned
from rulesengine.core.changes import clone
from rulesengine.zombies.box import BOX as ZOMBIES
from rulesengine.zombies.careful import careful
from tests.engine.zombies.maps import CLOSED, DRUG_STORE, HELIPAD, ONLY_EAST, RING
from tests.engine.zombies.positions import (
    LOSE_A_LIFE,
    ROLL_AGAIN,
    STOP,
    TAKE_OFF,
    at,
    chasing,
    play,
    settle,
)


def habit(name, action, because, phase, *script, **position):
    """After the script, the next choice of a bot is `action`, for that reason."""
    return pytest.param(action, f"because-{because}", phase, script, position, id=name)


def laying(name, action, because, tile, *script, **position):
    return habit(name, action, because, "tiles", tile, *script, pile=[tile], **position)


def fighting(name, action, because, *script, zombies=((0, 0),), **ana):
    return habit(name, action, because, "move", *script, zombies=zombies, ana=ana)


def racing(name, action, because, *script, **position):
    return habit(name, action, because, "move", *script, tiles=HELIPAD, **position)


def hindering(card, *aim, script=(), ana=(), **position):
    """Luis, on the Town Square, holds a card while Ana is nearly at the helicopter."""
    seats = {"ana": {"square": (4, 0), **dict(ana)}, "luis": {"hand": [card]}}
    action = ("play", card, *aim)
    return racing(f"{card} on the leader", action, "ahead", *script, **seats, **position)


def trading(name, action, because, luis, *script):
    """Ana is too far from the Drug Store to want its item, and Luis is inside."""
    seats = {"ana": {"square": (-3, 0), "hand": ["bandages"]}, "luis": INDOORS | {"hand": [luis]}}
    return habit(name, action, because, "cards", *script, tiles=DRUG_STORE, **seats)


INDOORS, WEAK = {"square": (6, -1)}, {"lives": 1, "bullets": 0}
OFFER, GIVE = ("offer", "bandages", "hand", 1), ("give", "sneeze", "hand")
MISS = (1, LOSE_A_LIFE)
GATE = [("front-gate", (2, 0), 1)]
MOTOR_POOL = [*GATE, ("motor-pool", (3, 0), 1)]
TWO_WAYS_OUT = [*GATE, ("base-helipad", (3, 0), 0), ("helipad", (0, 2), 0)]

# fmt: off
HABITS = [
    laying("helipad by itself", ("lay", (2, 0), 0), "helipad-near", "helipad",
           tiles=RING, ana={"square": (3, 0)}),
    laying("supplies by itself", ("lay", (0, 2), 2), "supplies-near", "hospital",
           tiles=RING, ana={"square": (0, 3)}),
    laying("streets by the centre", ("lay", (0, -2), 0), "compact", "straight",
           tiles=[*ONLY_EAST[:-1], ("straight", (2, 0), 1)], ana={"square": (7, 0)}),
    laying("replaces by itself", ("replace", (2, 0), 0), "helipad-near", "helipad",
           tiles=CLOSED, ana={"square": (5, 0)}),
    laying("steps aside from zombies", ("go", (1, -3)), "fewest-zombies", "helipad",
           ("replace", (1, -1), 0), tiles=CLOSED, zombies=[(3, -1)], luis={"square": (3, -3)}),
    laying("stocks the exits", ("stock", ("zombie", (5, 0)), ("zombie", (7, 0))), "suggested",
           "straight", ("lay", (2, 0), 1)),
    habit("steers zombies away", chasing(((-3, 1), (-2, 1))), "away-from-me", "zombies",
          zombies=[(-3, 1)], ana={"square": (-4, 0)}),

    racing("takes off", TAKE_OFF, "take-off", ana={"square": (6, 0)}),
    racing("makes for the helipad", ("go", (6, 0)), "way-out", zombies=[(3, 0)]),
    racing("goes as far as it can", ("go", (4, 0)), "way-out", ana={"square": (0, 3)}),
    racing("stops short when weak", ("go", (2, 0)), "way-out", zombies=[(3, 0)], ana=WEAK),
    racing("rests when weak", STOP, "weak", zombies=[(1, 0)], ana=WEAK),
    habit("fetches a counter", ("go", (6, -1)), "supplies", "move",
          tiles=DRUG_STORE, counters={(6, -1): "?life"}),
    habit("fights for an item", ("go", (6, -1)), "supplies", "move",
          tiles=DRUG_STORE, zombies=[(2, 0), (6, -1)], ana={"hand": ["bandages"]}),
    habit("will not fight twice for a counter", STOP, "waiting", "move",
          tiles=DRUG_STORE, zombies=[(2, 0), (6, -1)], counters={(6, -1): "?life"}),

    fighting("spends one bullet", ("shoot", 1), "cheap", 3),
    fighting("spends two", ("shoot", 2), "cheap", 2),
    fighting("keeps its last three", LOSE_A_LIFE, "saves-bullets", 1),
    fighting("spends three of plenty", ("shoot", 3), "cheap", 1, bullets=6),
    fighting("spends three on few lives", ("shoot", 3), "few-lives", 1, lives=2),
    fighting("has too few", LOSE_A_LIFE, "few-bullets", 2, bullets=1),
    fighting("fights on", ROLL_AGAIN, "strong", *MISS),
    fighting("flees the safest way", ("flee", (0, 1)), "last-life", *MISS, lives=2, bullets=0,
             zombies=[(0, 0), (2, 0), (-2, 0), (0, -2)]),
    fighting("cannot flee", ROLL_AGAIN, "cornered", *MISS, lives=2, bullets=0, square=(4, 0),
             zombies=[(4, 0), (3, 0)]),

    fighting("boosts a miss", ("play", "steady-hand"), "saves-roll", 2, hand=["steady-hand"]),
    fighting("keeps a boost that falls short", LOSE_A_LIFE, "saves-bullets", 1,
             hand=["steady-hand"]),
    fighting("rolls a bad die again", ("play", "second-try"), "bad-roll", 1, hand=["second-try"]),
    fighting("prefers a bullet to that", ("shoot", 1), "cheap", 3, hand=["second-try"]),
    fighting("heals", ("use", "bandages"), "heal", items=["bandages"]),
    fighting("reloads", ("use", "supply-crate"), "reload", items=["supply-crate"]),
    fighting("avoids a fight", ("play", "falling-piano", (0, 0)), "clear", hand=["falling-piano"]),
    habit("wastes no supplies", STOP, "waiting", "move",
          ana={"lives": 4, "bullets": 7, "items": ["bandages", "supply-crate"]}),
    habit("puts an item down", ("play", "bandages"), "item", "move",
          tiles=DRUG_STORE, ana=INDOORS | {"hand": ["bandages"]}),
    racing("hurries", ("play", "sprint"), "hurry", ana={"square": (-2, 0), "hand": ["sprint"]}),
    racing("needs no hurry", ("go", (6, 0)), "way-out", ana={"hand": ["sprint"]}),

    hindering("banana-peel", 0, script=[5], zombies=[(4, 0)]),
    hindering("sneeze", 0, script=[6], zombies=[(4, 0)]),
    hindering("chewing-gum", 0, ana={"square": (1, 0)}),
    hindering("torn-pocket", 0),
    hindering("raccoon", 0, "cactus", ana={"items": ["cactus"]}),
    hindering("hiccups", 0, ana={"hand": ["sneeze"]}),
    hindering("open-drain", (4, 0)),
    hindering("gust-of-wind", 0, (7, 1), script=[("go", (6, 0))], zombies=[(7, 1)]),
    racing("spares a pilot who would take it along", TAKE_OFF, "take-off",
           ana={"square": (6, 0)}, luis={"square": (7, 1), "hand": ["open-drain"]}),

    habit("discards what it cannot use", ("discard", "cactus", "hand"), "useless", "cards",
          ana={"hand": ["sprint", "cactus"]}),
    trading("offers it to whoever can", OFFER, "offer", "sneeze"),
    trading("gives less for more", GIVE, "good-trade", "sneeze", OFFER),
    trading("accepts more for less", ("accept",), "good-trade", "sneeze", OFFER, GIVE),
    trading("declines like for like", ("decline",), "bad-trade", "bandages", OFFER),
    trading("offers only once", ("discard", "bandages", "hand"), "useless", "sneeze",
            OFFER, ("decline",)),

    habit("draws from the nearest zone", ("draw", "z2"), "pile", "tiles", expansions="z2",
          tiles=GATE, pile=["bend", "base-bend"], ana={"square": (6, 0)}),
    habit("draws for a way out that is not down yet", ("draw", "z2"), "pile", "tiles",
          expansions="z2", tiles=[*GATE, ("helipad", (0, 2), 0)], pile=["bend", "base-bend"]),
    laying("leaves an expansion room", ("lay", (3, 0), 1), "room", "front-gate", expansions="z2",
           tiles=[*RING, ("straight", (2, 0), 1)]),
    habit("draws the local cards", ("draw", "z2"), "deck", "cards", expansions="z2,z3",
          tiles=GATE, ana={"square": (6, 0)}),
    habit("mixes its decks", ("draw", "z3"), "deck", "cards", expansions="z2,z3",
          tiles=GATE, ana={"square": (6, 0), "hand": ["paperwork", "sneeze"]}),
    habit("sets out for an expansion", ("go", (6, 0)), "explores", "move", expansions="z2",
          tiles=GATE, pile=["base-bend", *["bend"] * 12], ana={"square": (3, 0)}),
    habit("fetches a jeep", ("go", (9, 0)), "wants-jeep", "move", expansions="z2",
          tiles=MOTOR_POOL, ana={"square": (6, 0)}),
    habit("takes the jeep", ("take-jeep",), "jeep", "move", ("go", (8, 0)), expansions="z2",
          tiles=MOTOR_POOL, ana={"square": (9, 0)}),
    habit("leaves the jeep when the way out is nearer", ("go", (0, 6)), "way-out", "move",
          expansions="z2", tiles=[*MOTOR_POOL, ("helipad", (0, 2), 0)]),
    habit("makes for the nearer way out", ("go", (9, 0)), "way-out", "move", expansions="z2",
          tiles=TWO_WAYS_OUT, ana={"square": (2, 0)}),
    habit("makes for the other, from elsewhere", ("go", (0, 6)), "way-out", "move",
          expansions="z2", tiles=TWO_WAYS_OUT, ana={"square": (1, 0)}),
    habit("minds a dog's bite less", LOSE_A_LIFE, "saves-bullets", "move", 2, expansions="z4",
          dogs=[(0, 0)]),
]
# fmt: on


@pytest.mark.parametrize(("action", "because", "phase", "script", "position"), HABITS)
def test_it_chooses_and_says_why_in_one_line(action, because, phase, script, position):
    game = at(phase, bots="careful", **position)
    play(game, *script)
    settle(game)
    entry = game.next().entry
    assert (entry.answers[0], entry.reason.key) == (action, because)
    lines = {game.box.text.say(lang, because, **entry.reason.args) for lang in ("en", "es")}
    assert len(lines) == 2
    for line in lines:
        assert entry.reason.args["who"] in line
        assert len(line) <= 100
        assert not {"\n", "{"} & set(line)
    for lang in ("en", "es"):
        advice = game.box.text.say(lang, f"{because}.advice", **entry.reason.args)
        assert entry.reason.args["who"] not in advice


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_reason_has_a_habit_above(lang):
    paths = (Path(rulesengine.zombies.__file__).parent / "text" / lang).glob("*.ftl")
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    reasons = {line.split()[0] for line in lines if line.startswith("because-")}
    assert reasons == {case.values[1] for case in HABITS}


def test_a_whistle_draws_a_zombie_off_its_way():
    game = at("move", tiles=HELIPAD, zombies=[(1, 0)], ana={"hand": ["whistle"]}, bots="careful")
    (square,) = game.next().state.zombies
    assert square not in [(x, 0) for x in range(7)]


@pytest.mark.parametrize(("players", "seed"), [(3, 1), (3, 2), (5, 3)])
def test_it_gives_a_reason_for_every_choice_and_needs_only_what_its_seat_sees(players, seed):
    def watched(town, choice, luck):
        said = careful(town, choice, luck)
        assert said == PASS or isinstance(said, Reasoned)
        assert careful(ZOMBIES.conceal(clone(town), choice.seat), choice, luck) == said
        return said

    game = Game(replace(ZOMBIES, bots={"careful": watched}), players, seed, quick=True).end()
    assert "escaped" in game.endings.values()
