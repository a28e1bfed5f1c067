"""Exercises on paper, where a question has to state its own position."""

from random import Random
from typing import Any

from rulesengine.core import PasoError
from rulesengine.core.settings import seed_or_new, whole_number
from rulesengine.teaching.course import Course, Misreading
from rulesengine.teaching.exercises import Answer, Exercise, make_exercise, run_together
from rulesengine.teaching.house_rules import Figures
from rulesengine.teaching.practice import listed
from rulesengine.teaching.rule_ids import find_rule
from rulesengine.teaching.topics import PREDICT, topics

USUAL_QUESTIONS, MOST_QUESTIONS = 10, 500


def worksheet(
    course: Course,
    count: object,
    seed: object,
    rules: object = None,
    house_rules: Figures | None = None,
) -> list[Exercise]:
    """On those rules, or on any. No topic comes twice until all have come once."""
    count = whole_number("count", count, 1, MOST_QUESTIONS)
    random = Random(seed_or_new(seed))
    chosen = [topic for topic in topics(course).values() if topic.kind == PREDICT]
    if not chosen:
        raise PasoError("error-no-exercises.paper", game=course.box.name)
    if rules is not None:
        valid = dict.fromkeys(rule for topic in chosen for rule in topic.rules)
        wanted = {find_rule(each, course.box, valid, "error-worksheet") for each in listed(rules)}
        chosen = [topic for topic in chosen if wanted.intersection(topic.rules)]
    order = random.sample(chosen, len(chosen))
    dealt = (order[n % len(order)] for n in range(count))
    return [make_exercise(course, topic, random.randrange(10**9), house_rules) for topic in dealt]


def in_words(
    course: Course, exercise: Exercise, lang: str, pictured: bool = False
) -> dict[str, Any]:
    """A question that is `pictured` states only what its picture does not show."""
    box = exercise.game.box
    text = course.text.quoting(box.figures)

    def source(rule: str) -> str:
        origin = text.say(lang, f"origin-{box.rules[rule].origin}")
        return f"[{box.rule_text(lang, rule, 'title')} · {origin}]"

    def mistake(misreading: Misreading) -> str:
        return f"{course.mistake(lang, misreading, box)} {source(misreading.rule)}"

    def verdict(answer: Answer) -> str:
        if not answer.correct:
            return " ".join(map(mistake, answer.misreadings))
        said = text.say(lang, "answer-right"), box.rule_text(lang, exercise.rules[0])
        return " ".join((*said, *map(source, exercise.sources)))

    position = course.describe(exercise.game, exercise.deal.scenario.position)
    needed = (each for each in position if not pictured or each.key in course.not_pictured)
    told = [*needed, exercise.question]
    ruling = text.say(lang, "on-a-ruling") if exercise.turns_on_a_ruling else ""
    question = text.say_all(lang, told), ruling, exercise.usual_rule_text(lang)
    return {
        "rule": exercise.rules[0],
        "question": " ".join(filter(None, question)),
        "choices": [
            {
                "text": run_together(text, answer.sentences, lang),
                "correct": answer.correct,
                "feedback": verdict(answer),
            }
            for answer in exercise.answers
        ],
    }
