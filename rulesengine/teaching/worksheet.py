"""Exercises on paper, where a question has to state its own position."""

from random import Random
from typing import Any

from rulesengine.core.settings import whole_number
from rulesengine.teaching.course import Course
from rulesengine.teaching.exercises import Answer, Exercise, make_exercise
from rulesengine.teaching.topics import PREDICT, topics

MOST_QUESTIONS = 500


def worksheet(course: Course, count: object, seed: object, lang: str) -> list[dict[str, Any]]:
    """No topic comes twice until all have come once."""
    count = whole_number("count", count, 1, MOST_QUESTIONS)
    random = Random(None if seed is None else whole_number("seed", seed, 0))
    predictions = [topic for topic in topics(course).values() if topic.kind == PREDICT]
    order = random.sample(predictions, len(predictions))
    dealt = (order[n % len(order)] for n in range(count))
    exercises = (make_exercise(course, topic, random.randrange(10**9)) for topic in dealt)
    return [_on_paper(course, exercise, lang) for exercise in exercises]


def _on_paper(course: Course, exercise: Exercise, lang: str) -> dict[str, Any]:
    text, box = course.text, course.box

    def source(rule: str) -> str:
        origin = text.say(lang, f"origin-{box.rules[rule].origin}")
        return f"[{box.rule_text(lang, rule, 'title')} · {origin}]"

    def verdict(answer: Answer) -> str:
        if answer.misreading is None:
            said = text.say(lang, "answer-right"), box.rule_text(lang, exercise.rules[0])
            return " ".join((*said, *map(source, exercise.sources)))
        key = f"misreading-{answer.misreading.name}"
        mistake = text.say(lang, "answer-mistake", name=text.say(lang, key))
        return f"{mistake} {text.say(lang, f'{key}.truth')} {source(answer.misreading.rule)}"

    position = course.describe(exercise.game, exercise.deal.scenario.position)
    return {
        "rule": exercise.rules[0],
        "question": text.say_all(lang, [*position, exercise.question]),
        "choices": [
            {
                "text": text.say_all(lang, answer.sentences),
                "correct": answer.correct,
                "feedback": verdict(answer),
            }
            for answer in exercise.answers
        ],
    }
