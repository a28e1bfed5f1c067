"""The commands for a teacher: `lessons` and `quiz`."""

from argparse import Namespace
from itertools import groupby
from string import ascii_lowercase

from rulesengine.core.settings import box_under
from rulesengine.teaching.course import course_with_parts, find_course
from rulesengine.teaching.lessons import lessons_of, unshown_figures
from rulesengine.teaching.worksheet import in_words, worksheet
from widgets.command.errors import CommandError
from widgets.command.files import deliver
from widgets.command.printing import print_json, print_wrapped
from widgets.command.reports import options


def list_lessons(call: Namespace) -> None:
    course, lang = find_course(call.box), call.lang
    lessons, say = lessons_of(course).values(), course.text.say
    box = box_under(call.box, options(call))
    if call.json:
        listed = [
            {"id": each.id, "title": each.say(lang), "rules": each.rules + each.shows}
            | ({"usual_rule_for": unshown_figures(each, box)} if box.changed_figures else {})
            for each in lessons
        ]
        print_json(listed)
        return
    print(say(lang, "title"))
    for path, its_lessons in groupby(lessons, lambda lesson: lesson.say(lang, "path")):
        print(f"\n== {path} ==")
        for number, lesson in enumerate(its_lessons, 1):
            print(f"\n{number}. {lesson.say(lang)} [{lesson.id}]")
            rules = lesson.rules + lesson.shows
            titles = (course.box.rule_text(lang, rule, "title") for rule in rules)
            print_wrapped(" · ".join(titles), "   ")
            if unshown := unshown_figures(lesson, box):
                print_wrapped(box.usual_rule_text(lang, unshown), "   ")


def print_quiz(call: Namespace) -> None:
    course, lang = course_with_parts(call.box), call.lang
    rules = [rule for each in call.rule for rule in each.split(",")] or None
    box = box_under(call.box, options(call))
    exercises = worksheet(course, call.count, call.seed, rules, box.changed_figures)
    if call.output is not None:
        from widgets.screens.printouts.worksheet import worksheet_page  # only this needs it

        if call.json:
            raise CommandError("error-page-or-json")
        deliver(worksheet_page(course, exercises, lang), call)
        return
    questions = [in_words(course, exercise, lang) for exercise in exercises]
    if call.json:
        print_json(questions)
        return
    print(call.say("quiz", title=course.text.say(lang, "title")))
    if box.changed_figures:
        print_wrapped(box.house_rules_text(lang), "")
    for number, question in enumerate(questions, 1):
        print()
        print_wrapped(question["question"], f"{number}. ")
        for letter, choice in zip(ascii_lowercase, question["choices"], strict=False):
            print_wrapped(choice["text"], f"   {letter}) ")
    print(f"\n== {call.say('quiz.answers')} ==")
    for number, question in enumerate(questions, 1):
        choices = dict(zip(ascii_lowercase, question["choices"], strict=False))
        print(f"\n{number}.", *(letter for letter in choices if choices[letter]["correct"]))
        for letter, choice in choices.items():
            print_wrapped(choice["feedback"], f"   {letter}) ")
