"""Made-up classes, for the report's tests and its benchmark."""

from pathlib import Path
from random import Random

from rulesengine.core import REGISTRY
from rulesengine.teaching.course import find_course
from rulesengine.teaching.progress import Progress
from rulesengine.teaching.topics import topics

_FIRST = ("Ana", "Álvaro", "Eva", "Inés", "Íñigo", "Luis", "Marta", "Noor", "Óscar", "Teo", "Zoe")
_LAST = ("Díaz", "Gil", "López", "Muñoz", "Okafor", "Ruiz", "Smith")


def write_class(folder: Path, pupils: int, answers: int, games: tuple[str, ...] = ()) -> None:
    """Each pupil gives that many answers on each game."""
    random = Random(1)
    for number in range(pupils):
        name = f"{_FIRST[number % len(_FIRST)]} {_LAST[number % len(_LAST)]}"
        progress, skill = Progress(name=name, browser=f"{number:08x}"), random.uniform(0.4, 0.95)
        for course in map(find_course, games or REGISTRY):
            for topic in random.choices([*topics(course).values()], k=answers):
                right = random.random() < skill
                slips = [] if right else random.sample(topic.misreadings, bool(topic.misreadings))
                progress.record(topic.rules, right, [course.misreadings[each] for each in slips])
        (folder / f"pupil-{number}.json").write_text(progress.dumps(), encoding="utf-8")
