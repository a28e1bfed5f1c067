"""A worksheet to print: each question beside a picture of its position, and then the answers."""

from collections.abc import Sequence
from string import ascii_lowercase

from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.worksheet import in_words
from widgets.games import view_for
from widgets.screens.course.board import open_scene
from widgets.screens.printouts.document import document
from widgets.ui import Markup, Words, el, joined
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import masthead


def worksheet_page(course: Course, exercises: Sequence[Exercise], lang: str) -> str:
    box = exercises[0].table or course.box
    order = Order(box, view_for(box).text, lang, box.usual_options | box.changed_figures, ())
    worded = [in_words(course, each, lang, pictured=True) for each in exercises]
    questions = (
        el("article", _figure(exercise, lang), _question(number, question))
        for number, (exercise, question) in enumerate(zip(exercises, worded, strict=True), 1)
    )
    pupil = el("p", order.say("paper-worksheet.name"), el("span"), class_="pupil")
    how = el("p", order.say("paper-worksheet.how"), class_="lead")
    house = el("p", box.house_rules_text(lang), class_="lead") if box.changed_figures else None
    sections = {
        "worksheet": joined(pupil, how, house, questions),
        "answers": joined(_answer(number, each) for number, each in enumerate(worded, 1)),
    }
    pages = (
        el("section", masthead(order, name), content, id=name, class_=f"booklet {name}")
        for name, content in sections.items()
    )
    title = f"{order.say('title')} · {order.say('paper-worksheet')}"
    return document(order, title, pages, list(sections))


def _figure(exercise: Exercise, lang: str) -> Markup:
    view = view_for(exercise.game.box)
    scene = open_scene(exercise.game, exercise.deal.point, moved=False)
    return el("figure", view.picture(scene, Words(view.text, (lang,))))


def _question(number: int, question: Data) -> Markup:
    choices = (el("li", choice["text"]) for choice in question["choices"])
    asked = el("p", el("b", number, class_="number"), question["question"])
    return el("div", asked, el("ol", choices, type="a"))


def _answer(number: int, question: Data) -> Markup:
    choices = dict(zip(ascii_lowercase, question["choices"], strict=False))
    right = next(letter for letter, choice in choices.items() if choice["correct"])
    feedback = (el("li", choice["feedback"]) for choice in choices.values())
    heading = el("h3", el("b", number, class_="number"), f"{right}) {choices[right]['text']}")
    return el("article", heading, el("ol", feedback, type="a"))
