"""Exercises. The engine works out every answer, the wrong ones included."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import NamedTuple

from rulesengine.core import Message
from rulesengine.game import Game
from rulesengine.teaching.course import Course, Misreading, Targets
from rulesengine.teaching.referee import LINES, stage_a_turn
from rulesengine.teaching.scenario import Run
from rulesengine.teaching.topics import PREDICT, REFEREE, TOUCH, Deal, Topic

_DEALS, _CHOOSY_DEALS = 60, 5
MOST_WRONG = 3
_Maker = Callable[..., "Exercise | None"]


class Answer(NamedTuple):
    """One of the answers on offer."""

    sentences: tuple[Message, ...]
    correct: bool
    misreading: Misreading | None = None  # the one that leads to it
    cursor: int | None = None  # for a referee, the entry that it points at


@dataclass(frozen=True)
class Exercise:
    topic: Topic
    deal: Deal
    rules: tuple[str, ...]  # the first is what it is mainly about
    game: Game  # at the moment in question, with what follows in its timeline
    answers: tuple[Answer, ...] = ()
    targets: Targets = field(default_factory=dict)
    mistake: Misreading | None = None  # the one that a referee has to spot
    given: tuple[Message, ...] = ()  # the rolls and draws to come, unless the question has them
    seed: int = 0  # with the topic, it deals the same exercise again

    @property
    def kind(self) -> str:
        return self.topic.kind

    @property
    def question(self) -> Message:
        key = "referee" if self.kind == REFEREE else f"exercise-{self.topic.id}"
        return Message(key, **self.deal.words)

    @property
    def sources(self) -> tuple[str, ...]:
        """Its rules, and any of our own that settles an answer: a ruling is never left unsaid."""
        involved = (each.misreading.rule for each in self.answers if each.misreading)
        ours = (rule for rule in involved if self.game.box.rules[rule].origin != "rulebook")
        return tuple(dict.fromkeys((*self.rules, *ours)))

    @property
    def to_touch(self) -> frozenset[str]:
        return frozenset(piece for piece, refusal in self.targets.items() if refusal is None)


def make_exercise(course: Course, topic: Topic, seed: int) -> Exercise:
    """Deals until a position brings the topic's rules into play and has one right answer."""
    random = Random(f"{topic.id} {seed}")
    makers: dict[str, _Maker] = {PREDICT: _predict, TOUCH: _touch, REFEREE: _referee}
    make, favoured = makers[topic.kind], topic
    if topic.kind == REFEREE:
        # Settled before dealing, so that neither a line nor an easily made mistake is likeliest.
        make = partial(make, wrong_line=random.randrange(LINES + 1))
        favoured = _with_half_the_rules(course, topic, random)
    for attempt in range(_DEALS):
        tried = favoured if attempt < _CHOOSY_DEALS else topic
        if exercise := make(course, tried, topic.deal(random), random):
            return replace(exercise, topic=topic, seed=seed)
    raise ValueError(f"no deal of the topic {topic.id!r} makes an exercise")


def _with_half_the_rules(course: Course, topic: Topic, random: Random) -> Topic:
    rule_of = {name: course.misreadings[name].rule for name in topic.misreadings}
    rules = sorted({*rule_of.values()})
    half = random.sample(rules, (len(rules) + 1) // 2)
    return replace(topic, misreadings=tuple(name for name in rule_of if rule_of[name] in half))


def _predict(course: Course, topic: Topic, deal: Deal, random: Random) -> Exercise | None:
    def outcome(run: Run) -> tuple[Message, ...]:
        aspects = course.aspects(run.game)
        return tuple(aspects[name] for name in deal.about)

    start = Run(course, deal.scenario)
    true = start.under(None).finish()
    if not true.cited() >= {*topic.rules}:
        return None
    answers = [Answer(outcome(true), correct=True)]
    misreadings = [course.misreadings[name] for name in topic.misreadings]
    random.shuffle(misreadings)
    misreadings.sort(key=lambda each: each.rule != topic.rules[0])
    for misreading in misreadings:
        if len(answers) > MOST_WRONG:
            break
        wrong = outcome(start.under(misreading.layer).finish())
        if all(wrong != each.sentences for each in answers):
            answers.append(Answer(wrong, False, misreading))
    if len(answers) <= min(2, len(topic.misreadings)):
        return None
    offered = {answer.misreading.rule for answer in answers if answer.misreading}
    if topic.rules[0] in {each.rule for each in misreadings} - offered:
        return None  # getting the main rule wrong would make no difference here
    # Every answer states the same aspects, those on which they differ, so none stands out.
    columns = zip(*(answer.sentences for answer in answers), strict=True)
    telling = [n for n, column in enumerate(columns) if any(each != column[0] for each in column)]
    for at, answer in enumerate(answers):
        answers[at] = answer._replace(sentences=tuple(answer.sentences[n] for n in telling))
    random.shuffle(answers)
    return Exercise(topic, deal, topic.rules, true.game.go(0), tuple(answers))


def _touch(course: Course, topic: Topic, deal: Deal, random: Random) -> Exercise | None:
    run = Run(course, deal.scenario)
    while not (targets := course.targets(run.game)) or run.has_moves:
        if not run.perform():
            return None
    refusals = [refusal for refusal in targets.values() if refusal]
    if not 0 < len(refusals) < len(targets):
        return None
    if not {*topic.rules[1:]} <= {refusal.rule for refusal in refusals}:
        return None
    return Exercise(topic, deal, topic.rules, run.game, targets=targets)


def _referee(
    course: Course, topic: Topic, deal: Deal, random: Random, wrong_line: int
) -> Exercise | None:
    suspects = [course.misreadings[name] for name in topic.misreadings]
    turn = stage_a_turn(course, deal.scenario, random.sample(suspects, len(suspects)), wrong_line)
    if turn is None:
        return None
    answers = [
        Answer((turn.game.entries[cursor - 1].message,), line == wrong_line, cursor=cursor)
        for line, cursor in enumerate(turn.lines)
    ]
    answers.append(Answer((Message("referee.none"),), correct=wrong_line == LINES))
    rules = (turn.mistake.rule,) if turn.mistake else ()
    game = turn.game.go(turn.lines[0] - 1)
    return Exercise(topic, deal, rules, game, tuple(answers), mistake=turn.mistake)
