"""Random play of any game, checking what must hold in every one."""

from copy import copy as shallow_copy
from dataclasses import fields, replace
from functools import partial
from operator import methodcaller
from random import Random

import pytest

from rulesengine import Game, Refused
from rulesengine.core.asks import Chance, Choice, Reasoned
from rulesengine.core.changes import clone
from rulesengine.core.text import LANGUAGES

BOOKKEEPING = {"agenda", "round", "phase", "chances", "dice", "decisions"}
MOST_ENTRIES = 20_000
AIMLESS_ENTRIES = 400  # after these the game's own bot chooses, or a big map would take for ever
MOST_OPTIONS_TRIED = 8


def check_random_game(box, players, seed, invariant=lambda state: None, probe_every=1, **options):
    """Play one game with random choices. `invariant` asserts what is special to this game.

    Trying a choice's other answers is the slow part: `probe_every` spaces it out.
    """
    game = Game(with_silent_steps_watched(box), players, seed, bots=None, **options)
    random = Random(seed)
    positions, seen_actions, moves = [game.state], {("nonsense",), ()}, []
    while not game.over:
        assert game.cursor < MOST_ENTRIES, "the game does not end"
        ask = game.ask
        if box.any_time and random.random() < 0.15 and (urge := any_urge(game, random)):
            moves.append(methodcaller("interrupt", *urge))
        elif isinstance(ask, Choice):
            if game.cursor % probe_every == 0:
                check_choice(game, ask, seen_actions, random)
            moves.append(methodcaller("answer", pick(game, ask, random)))
        else:
            if isinstance(ask, Chance):
                check_refused(game, "no such outcome")
            moves.append(methodcaller("next"))
        moves[-1](game)
        assert game.cursor == len(positions), "the game is stuck"
        positions.append(game.state)
        invariant(positions[-1])
        check_entry(game)
    assert set(game.endings) == set(game.settings.names)
    check_going_back(game, positions)
    check_same_game_again(game, Game(box, players, seed, bots=None, **options), moves)
    return game


def position_of(game):
    """Not a copy, as `game.state` is: copying is most of the checker's time."""
    return game._timeline.state


def pick(game, choice, random):
    if game.cursor < AIMLESS_ENTRIES:
        return random.choice(choice.options)
    said = game.box.bots[game.box.usual_bot](game.state, choice, random.random())
    return said.action if isinstance(said, Reasoned) else said


def any_urge(game, random):
    """A seat and something that it may do out of turn. Every verb is as likely as any other."""
    seat = random.randrange(len(game.settings.names))
    choice = game.any_time(seat)
    for action in random.sample(list(choice.candidates), min(3, len(choice.candidates))):
        if refusal := choice.why_not(action):
            check_refused(game, action, seat)
            assert refusal.rule in game.box.rules
    if not (options := choice.options):
        return None
    verb = random.choice(sorted({action[0] for action in options}))
    return seat, random.choice([action for action in options if action[0] == verb])


def with_silent_steps_watched(box):
    """A change with no message is a bug: a step that tells nothing may only do bookkeeping."""
    layers = [box.base, *(layer for each in box.options.values() for layer in each.values())]
    steps = {name for layer in filter(None, layers) for name in layer.steps}

    unchanged = {}  # the play whose last step was silent, and the copy that it was held to

    def watched(run):
        def step(play, *args):
            before = unchanged.pop(play, None) or clone(play.state)
            result = run(play, *args)
            unchanged.clear()
            if result is None:
                pieces = {field.name for field in fields(before)} - BOOKKEEPING
                changed = {n for n in pieces if getattr(before, n) != getattr(play.state, n)}
                assert not changed, f"{run} changed {changed} in silence"
                unchanged[play] = before
            return result

        return step

    def watched_wrapper(wrap):
        return lambda inner, *args: watched(partial(wrap, inner))(*args)

    def watch(layer):
        if layer is None:
            return None
        copy = shallow_copy(layer)
        copy.definitions = {
            name: (rule, watched(run) if name in steps else run)
            for name, (rule, run) in layer.definitions.items()
        }
        copy._wrappers = [
            (name, watched_wrapper(wrap) if name in steps else wrap)
            for name, wrap in layer._wrappers
        ]
        return copy

    options = {
        name: type(values)({value: watch(layer) for value, layer in values.items()})
        for name, values in box.options.items()
    }
    return replace(box, base=watch(box.base), options=options)


def check_choice(game, choice, seen_actions, random):
    options = choice.options
    assert options, "a choice with nothing to choose"
    assert choice.suggestion in (None, *options)
    for lang in LANGUAGES:
        assert choice.who in game.box.text.say(lang, choice.prompt.key, **choice.prompt.args)
    for action in random.sample(options, min(MOST_OPTIONS_TRIED, len(options))):
        assert game.from_position(position_of(game)).answer(action).entry.answers[0] == action
    candidates = list(choice.candidates)
    seen_actions.update(random.sample(candidates, min(MOST_OPTIONS_TRIED, len(candidates))))
    others = sorted(seen_actions - set(options), key=repr)
    for action in random.sample(others, min(4, len(others))):
        if choice.tidy(action) not in options:
            check_refused(game, action)


def check_refused(game, answer, seat=None):
    before = (game.state, game.cursor, len(game.entries))
    with pytest.raises(Refused) as refused:
        game.answer(answer) if seat is None else game.interrupt(seat, answer)
    assert refused.value.rule in game.box.rules
    assert refused.value.text("es") != refused.value.text("en")
    assert (position_of(game), game.cursor, len(game.entries)) == before


def check_entry(game):
    entry = game.entry
    assert {entry.rule, *entry.also} <= set(game.box.rules)
    texts = {game.explain(lang=lang) for lang in LANGUAGES}
    texts |= {game.explain(entry.seen_from(None), lang) for lang in LANGUAGES}
    assert len(texts) in (len(LANGUAGES), 2 * len(LANGUAGES))
    if entry.seat is not None:
        assert all(game.settings.names[entry.seat] in text for text in texts)


def check_going_back(game, positions):
    for position in reversed(positions[:-1]):
        assert position_of(game.back()) == position
    assert game.end().state == positions[-1]


def check_same_game_again(game, again, moves):
    """With the same choices, the seed gives the same game, even with a step back before each."""
    for entry, move in zip(game.entries, moves, strict=True):
        move(again.back().go(len(again.entries)))
        assert again.entry == entry
