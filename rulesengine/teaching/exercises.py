"""Exercises. The engine works out every answer, the wrong ones included."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain, combinations, groupby
from random import Random
from typing import Any, NamedTuple

from rulesengine.core import Box, Catalog, Message
from rulesengine.core.text import join
from rulesengine.game import Game
from rulesengine.teaching.course import Course, Misreading, Targets
from rulesengine.teaching.guessing import fair_offer
from rulesengine.teaching.house_rules import (
    Figures,
    as_seen,
    attempt,
    figures_in_rules,
    figures_that_alter,
    in_order,
    under,
)
from rulesengine.teaching.referee import LINES, stage_a_turn
from rulesengine.teaching.scenario import Run, Scenario
from rulesengine.teaching.topics import PREDICT, REFEREE, TOUCH, Deal, Topic, topics

_DEALS, _CHOOSY_DEALS, _SPARE_DEALS = 60, 5, 40
_SAMPLE = 16  # deals of a topic, to find the ways that it can go
MOST_WRONG = 3
_WRONG_TO_CHOOSE_FROM = 7
_Maker = Callable[..., "Exercise | None"]


class Answer(NamedTuple):
    """One of the answers on offer."""

    sentences: tuple[Message, ...]
    correct: bool
    misreadings: tuple[Misreading, ...] = ()  # those that lead to it
    cursor: int | None = None  # for a referee, the entry that it points at


def run_together(text: Catalog, sentences: Iterable[Message], lang: str) -> str:
    """An answer in words, with what one player has as a list: "Ana has 2 lives and 1 card"."""

    def opening(sentence: Message) -> str:
        if type(sentence.args.get("value")) not in (int, float) or "who" not in sentence.args:
            return ""
        has = text.say(lang, "answer-has", who=sentence.args["who"]) + " "
        return has if text.say_all(lang, [sentence]).startswith(has) else ""

    said = []
    for start, group in groupby(sentences, opening):
        parts = [text.say_all(lang, [each]).removeprefix(start) for each in group]
        listed = join(lang, (each.removesuffix(".") for each in parts))
        said += [f"{start}{listed}."] if start else parts
    return " ".join(said)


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
    table: Box[Any] | None = None  # the game that it was dealt for, if that has house rules
    unshown: tuple[str, ...] = ()  # those of them for which it has kept to the usual rules
    borrowed: bool = False  # it has our pieces, since it cannot be set with the owner's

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
        involved = (each.rule for answer in self.answers for each in answer.misreadings)
        ours = (rule for rule in involved if self.game.box.rules[rule].origin != "rulebook")
        return tuple(dict.fromkeys((*self.rules, *ours)))

    @property
    def turns_on_a_ruling(self) -> bool:
        """Never for a referee, whom it would tell that there is a mistake."""
        usual = self.game.box.by_the_book.rules
        ours = (usual[rule].origin == "ruling" for rule in self.sources)
        return self.kind != REFEREE and any(ours)

    def usual_rule_text(self, lang: str) -> str:
        """Empty, unless it has had to leave some house rules aside, or an owner's pieces."""
        pieces = self.game.box.text.say(lang, "default-components") if self.borrowed else ""
        rules = self.table and self.unshown and self.table.usual_rule_text(lang, self.unshown)
        return f"{pieces} {rules or ''}".strip()

    @property
    def to_touch(self) -> frozenset[str]:
        return frozenset(piece for piece, refusal in self.targets.items() if refusal is None)


def make_exercise(
    course: Course, topic: Topic, seed: int, house_rules: Figures | None = None
) -> Exercise:
    """If the topic makes no exercise with an owner's pieces, it has ours and says so."""
    if course.made_from is None:
        return _under_house_rules(course, topic, seed, house_rules or {})
    own = attempt(partial(_under_house_rules, course, topic, seed), house_rules or {})
    return own or replace(make_exercise(course.made_from, topic, seed, house_rules), borrowed=True)


def _under_house_rules(course: Course, topic: Topic, seed: int, house_rules: Figures) -> Exercise:
    """If the topic makes no exercise under them, it has the usual rules and says so."""
    if not house_rules:
        return _dealt(course, topic, seed, {})
    table = course.box.with_house_rules(house_rules)
    if exercise := attempt(partial(_dealt, course, topic, seed), table.changed_figures):
        return replace(exercise, table=table)
    usual = _dealt(course, topic, seed, {})
    scenario = usual.deal.scenario
    names = figures_that_alter(
        table, lambda figures: as_seen(Run(course, under(scenario, figures)).finish())
    )
    names |= figures_in_rules(table, usual.sources)
    return replace(usual, table=table, unshown=in_order(table, names or {*table.changed_figures}))


def _dealt(course: Course, topic: Topic, seed: int, figures: Figures) -> Exercise:
    """Deals until a position brings the topic's rules into play and has one right answer."""
    random = Random(f"{topic.id} {seed}")
    makers: dict[str, _Maker] = {PREDICT: _predict, TOUCH: _touch, REFEREE: _referee}
    make = choosy = makers[topic.kind]
    favoured = topic
    if topic.kind == PREDICT:
        choosy = partial(make, least_wrong=min(2, len(topic.misreadings)))
    if topic.kind == REFEREE:
        # Settled before dealing, so that neither a line nor an easily made mistake is likeliest.
        make = choosy = partial(make, wrong_line=random.randrange(LINES + 1))
        favoured = _with_half_the_rules(course, topic, random)
    for number in range(_DEALS + _SPARE_DEALS * (topic.kind == REFEREE)):
        maker, tried = (choosy, favoured) if number < _CHOOSY_DEALS else (make, topic)
        if number >= _DEALS:  # some mistakes fit only one line, such as those that end a game
            maker = partial(_referee, wrong_line=(number - _DEALS) * (LINES + 1) // _SPARE_DEALS)
        deal = course.fit(topic.deal(random), course.box.parts)
        is_unusual = figures or course.made_from
        if not deal or (is_unusual and not _goes_as_worded(course, topic, deal.scenario, figures)):
            continue
        deal = replace(deal, scenario=under(deal.scenario, figures))
        if exercise := maker(course, tried, deal, random):
            return replace(exercise, topic=topic, seed=seed)
    raise ValueError(f"no deal of the topic {topic.id!r} makes an exercise")


def _goes_as_worded(course: Course, topic: Topic, scenario: Scenario, figures: Figures) -> bool:
    """A question's words allow only for the ways that its topic can go by our rules and pieces."""
    if figures.keys() & course.assumes(scenario.position):
        return False
    way = attempt(lambda changed: _way(course, under(scenario, changed)), figures)
    return way is not None and (
        topic.kind == REFEREE or way in _usual_ways(course.made_from or course, topic.id)
    )


def _way(course: Course, scenario: Scenario) -> tuple[str, ...]:
    """What happens, without its numbers, and what is asked at the end."""
    run = Run(course, scenario).finish()
    said = [*(entry.message for entry in run.game.entries), run.question and run.question.prompt]
    return tuple(each.key for each in said if each)


@cache
def _usual_ways(course: Course, id_: str) -> set[tuple[str, ...]]:
    topic, random = topics(course)[id_], Random(id_)
    return {_way(course, topic.deal(random).scenario) for _ in range(_SAMPLE)}


def _with_half_the_rules(course: Course, topic: Topic, random: Random) -> Topic:
    rule_of = {name: course.misreadings[name].rule for name in topic.misreadings}
    rules = sorted({*rule_of.values()})
    half = random.sample(rules, (len(rules) + 1) // 2)
    return replace(topic, misreadings=tuple(name for name in rule_of if rule_of[name] in half))


def _predict(
    course: Course, topic: Topic, deal: Deal, random: Random, least_wrong: int = 1
) -> Exercise | None:
    def outcome(run: Run) -> tuple[Message, ...]:
        aspects = course.aspects(run.game)
        return tuple(aspects[name] for name in deal.about)

    start = Run(course, deal.scenario)
    true = start.under().finish()
    right, main, cited = Answer(outcome(true), correct=True), topic.rules[0], true.cited()
    suspects = [course.misreadings[name] for name in topic.misreadings]
    random.shuffle(suspects)
    suspects.sort(key=lambda each: each.rule != main)
    wrong: list[Answer] = []
    at_stake: list[set[str]] = []  # for each, the rules that it misreads, skips or wrongly applies
    for slips in chain(combinations(suspects, 1), combinations(suspects, 2)):
        run = start.under(*(each.layer for each in slips)).finish()
        sentences = outcome(run)
        if all(sentences != each.sentences for each in (right, *wrong)):
            wrong.append(Answer(sentences, False, slips))
            at_stake.append({each.rule for each in slips} | cited ^ run.cited())
        if len(wrong) == _WRONG_TO_CHOOSE_FROM:
            break
    # If the main rule can be got wrong, that has to make a difference here.
    in_play = cited - {main} if suspects[0].rule == main else cited
    offers = [
        _where_they_differ([right, *(wrong[n] for n in some)])
        for size in range(1, MOST_WRONG + 1)
        for some in combinations(range(len(wrong)), size)
        if in_play.union(*(at_stake[n] for n in some)) >= {*topic.rules}
    ]
    if not offers or len(wrong) < least_wrong:
        return None
    say = partial(course.text.say_all, "en")
    said = [[[say([each]) for each in answer.sentences] for answer in offer] for offer in offers]
    answers = offers[fair_offer(said, random)]
    random.shuffle(answers)
    return Exercise(topic, deal, topic.rules, true.game.go(0), tuple(answers))


def _where_they_differ(answers: list[Answer]) -> list[Answer]:
    """Every answer states the same aspects, so that none stands out."""
    columns = zip(*(answer.sentences for answer in answers), strict=True)
    telling = [n for n, column in enumerate(columns) if any(each != column[0] for each in column)]
    return [each._replace(sentences=tuple(each.sentences[n] for n in telling)) for each in answers]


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
