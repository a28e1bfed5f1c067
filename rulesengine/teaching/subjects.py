"""The games that can be taught. Each is imported when it is first asked for."""

from importlib import import_module

from rulesengine.core.registry import find_box
from rulesengine.teaching.subject import Subject


def find_subject(game: object) -> Subject:
    subject: Subject = import_module(f"rulesengine.{find_box(game).name}.course").SUBJECT
    return subject
