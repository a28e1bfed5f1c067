"""Goes through a lesson by pressing what is on the page, be that a `Visitor`'s or a browser's."""

from dataclasses import replace

from rulesengine.teaching.scenario import Run
from widgets.games.panic.touch import preview

NEXT = ".controls [data-action=next]"
_CARD_VERBS = ("play", "use", "discard", "offer")


def actions_of(lesson, moves):
    """What the learner really does when they wish for these moves."""
    task = lesson.task
    run, actions = Run(lesson.course, replace(task.scenario, moves=moves)), []
    while not task.is_done(run) and run.perform():
        entry = run.game.entry
        chosen = entry.answers and isinstance(entry.answers[0], tuple)
        if chosen and entry.reason is None and entry.seat in (0, None):
            actions.append(entry.answers[0])
    return actions


def watch(page):
    while page.has("[data-stage=watch]"):
        page.press(NEXT)


def do(page, lesson, moves):
    """Gives whether the task was done."""
    actions = actions_of(lesson, moves)
    for _ in range(60):
        if page.has("[data-verdict]"):
            return page.has("[data-verdict=right]")
        if actions and actions[0][0] in _CARD_VERBS and _play_card(page, actions[0]):
            del actions[0]
        elif page.has(".prompt"):
            _answer(page, actions.pop(0))
        else:
            page.press(NEXT)
    raise AssertionError("the task did not end")


def predict(page):
    """Takes the first answer each time, until that is the right one."""
    for _ in range(40):
        if page.press("[data-action=answer]").has("[data-verdict=right]"):
            return
        page.press(".controls [data-action=retry]")
    raise AssertionError("the first answer is never right")


def finish(page, lesson):
    assert page.has(f'[data-lesson="{lesson.id}"]')
    watch(page)
    assert do(page, lesson, lesson.task.scenario.moves)
    predict(page.press(NEXT))
    assert page.press(NEXT).has("[data-stage=done]")


def _choice(action):
    return f'[data-choice="{" ".join(map(str, action))}"]'


def _piece(name):
    return f'[data-action=touch][data-value="{name}"]'


def _spot(kind, spot):
    return f'.lit[data-value="{kind} {spot[0]} {spot[1]}"]'


def _answer(page, action):
    verb, *parts = action
    if page.has(_choice(action)):
        page.press(_choice(action))
    elif verb in ("lay", "replace"):
        page.press(_spot("place", parts[0]))
        for _ in range(3):
            if not page.has(_choice(action)):
                page.press("[aria-keyshortcuts=R]")
        page.press(_choice(action))
    elif verb == "go":
        page.press(_spot("square", parts[0]))
        if page.has(_choice(action)):  # stepping aside needs no second touch
            page.press(_choice(action))
    elif verb == "chase":
        while not page.has(_choice(action)):
            page.press("[aria-keyshortcuts=R]")
        page.press(_choice(action))
    else:
        picked, pointed = preview(_Seat, action)
        page.press(*map(_piece, picked + pointed))
        if verb == "swap":
            page.press("[data-action=choose]")


class _Seat:
    seat = 0


def _play_card(page, action):
    """Gives False if it cannot be played yet."""
    size = 2 if action[0] in ("play", "use") else 3
    if not page.press(".controls .cards").has(_choice(("card", *action[:size]))):
        page.press("close-cards")
        return False
    page.press(_choice(("card", *action[:size])))
    for n, part in enumerate(action[size:], size + 1):
        so_far = " ".join(map(str, action[:n]))
        page.press(
            _spot("square", part) if isinstance(part, tuple) else f'[data-choice^="{so_far}"]'
        )
    return True
