"""Random play of any game, checking what must hold in every one."""

from copy import copy as shallow_copy
from dataclasses import replace
from random import Random

import pytest

from rulesengine import Game, Refused
from rulesengine.core.asks import Chance, Choice
from rulesengine.core.changes import clone, differences
from rulesengine.core.text import LANGUAGES

BOOKKEEPING = {"agenda", "round", "phase", "chances", "decisions"}
MOST_ENTRIES = 20_000


def check_random_game(box, players, seed, invariant=lambda state: None, **options):
    """Play one game with random choices. `invariant` asserts what is special to this game."""
    box = with_silent_steps_watched(box)
    game = Game(box, players, seed, bots=None, **options)
    random = Random(seed)
    positions, seen_actions = [game.state], {("nonsense",), ()}
    while not game.over:
        assert game.cursor < MOST_ENTRIES, "the game does not end"
        ask = game.ask
        if isinstance(ask, Choice):
            check_choice(game, ask, seen_actions, random)
            game.answer(random.choice(ask.options))
        else:
            if isinstance(ask, Chance):
                check_refused(game, "no such outcome")
            game.next()
        assert game.cursor == len(positions), "the game is stuck"
        positions.append(game.state)
        invariant(positions[-1])
        check_entry(game)
    assert set(game.endings) == set(game.settings.names)
    check_going_back(game, positions)
    check_same_game_again(game, Game(box, players, seed, bots=None, **options))
    return game


def with_silent_steps_watched(box):
    """A change with no message is a bug: a step that tells nothing may only do bookkeeping."""

    def watched(run):
        def step(play, *args):
            before = clone(play.state)
            result = run(play, *args)
            if result is None:
                changed = {change.path[0] for change in differences(before, play.state)}
                assert changed <= BOOKKEEPING, f"{run} changed {changed} in silence"
            return result

        return step

    def watch(layer):
        if layer is None:
            return None
        copy = shallow_copy(layer)
        copy.definitions = {
            name: each._replace(run=watched(each.run)) for name, each in layer.definitions.items()
        }
        copy._wrappers = [
            (name, lambda inner, *args, wrap=wrap: watched(lambda *a: wrap(inner, *a))(*args))
            for name, wrap in layer._wrappers
        ]
        return copy

    options = {
        name: {value: watch(layer) for value, layer in values.items()}
        for name, values in box.options.items()
    }
    return replace(box, base=watch(box.base), options=options)


def check_choice(game, choice, seen_actions, random):
    assert choice.options, "a choice with nothing to choose"
    for lang in LANGUAGES:
        assert choice.who in game.box.text.say(lang, choice.prompt.key, **choice.prompt.args)
    for action in choice.options:
        assert game.from_position(game.state).answer(action).entry.answers[0] == action
    seen_actions.update(choice.candidates)
    others = sorted(seen_actions - set(choice.options), key=repr)
    for action in random.sample(others, min(4, len(others))):
        if choice.tidy(action) not in choice.options:
            check_refused(game, action)


def check_refused(game, answer):
    before = (game.state, game.cursor, len(game.entries))
    with pytest.raises(Refused) as refused:
        game.answer(answer)
    assert refused.value.rule in game.box.rules
    assert refused.value.text("es") != refused.value.text("en")
    assert (game.state, game.cursor, len(game.entries)) == before


def check_entry(game):
    entry = game.entry
    assert {entry.rule, *entry.also} <= set(game.box.rules)
    texts = {game.explain(lang=lang) for lang in LANGUAGES}
    assert len(texts) == len(LANGUAGES)
    if entry.seat is not None:
        assert all(game.settings.names[entry.seat] in text for text in texts)


def check_going_back(game, positions):
    for position in reversed(positions[:-1]):
        assert game.back().state == position
    assert game.end().state == positions[-1]


def check_same_game_again(game, again):
    """With the same choices, the seed gives the same game, even with a step back before each."""
    for entry in game.entries:
        again.back().go(len(again.entries))
        if isinstance(again.ask, Choice):
            again.answer(entry.answers[0])
        else:
            again.next()
        assert again.entry == entry
