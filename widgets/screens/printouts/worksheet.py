"""A worksheet to print: each question beside a picture of its position, and then the answers."""

from collections.abc import Sequence
from string import ascii_lowercase

from rulesengine.teaching.course import Course, Data
from rulesengine.teaching.exercises import Exercise
from rulesengine.teaching.worksheet import in_words
from widgets.games import view_of
from widgets.screens.course.board import open_scene
from widgets.screens.printouts.document import document
from widgets.ui import Markup, Words, el, joined
from widgets.ui.paper.order import Order
from widgets.ui.paper.page import masthead


def worksheet_page(course: Course, exercises: Sequence[Exercise], lang: str) -> str:
    box, view = course.box, view_of(course.box.name)
    order, words = Order(box, view.text, lang, box.usual_options, ()), Words(view.text, (lang,))
    worded = [in_words(course, each, lang, pictured=True) for each in exercises]
    scenes = (open_scene(each.game, each.deal.point, moved=False) for each in exercises)
    questions = (
        el("article", el("figure", view.picture(scene, words)), _question(number, question))
        for number, (scene, question) in enumerate(zip(scenes, worded, strict=True), 1)
    )
    pupil = el("p", order.say("paper-worksheet.name"), el("span"), class_="pupil")
    how = el("p", order.say("paper-worksheet.how"), class_="lead")
    sections = {
        "worksheet": joined(pupil, how, questions),
        "answers": joined(_answer(number, each) for number, each in enumerate(worded, 1)),
    }
    pages = (
        el("section", masthead(order, name), content, id=name, class_=f"booklet {name}")
        for name, content in sections.items()
    )
    title = f"{order.say('title')} · {order.say('paper-worksheet')}"
    return document(order, title, pages, list(sections))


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
