"""Spanish and English say the same things, about the same arguments."""

import re

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from rulesengine.core.registry import REGISTRY
from rulesengine.core.text import CORE_TEXT, LANGUAGES, LEGIBLY, Catalog, join
from rulesengine.teaching.course import TEACHING_TEXT, find_course
from scripts.harness import ROOT
from widgets.games import view_of
from widgets.ui.words import SCREEN_TEXT

FOLDERS = sorted(
    each for package in ("rulesengine", "widgets") for each in (ROOT / package).glob("**/text")
)


class Uses(Visitor):
    def __init__(self, pattern):
        self.variables, self.messages = set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


def arguments_by_key(folder):
    patterns = {}
    for path in folder.glob("*.ftl"):
        for item in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(item, ast.Junk), f"{path}: {item.content}"
            if isinstance(item, ast.Message):
                assert item.id.name not in patterns, f"{path}: {item.id.name} twice"
                patterns[item.id.name] = item.value
                patterns |= {
                    f"{item.id.name}.{each.id.name}": each.value for each in item.attributes
                }

    def arguments(key):
        uses = Uses(patterns[key])
        return uses.variables.union(*map(arguments, uses.messages))

    return {key: arguments(key) for key in patterns}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_both_languages_have_the_same_keys_and_arguments(folder):
    spanish, english = (arguments_by_key(folder / lang) for lang in LANGUAGES)
    assert spanish
    assert spanish == english


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_a_message_read_by_itself_is_whole_and_brings_those_that_it_uses(folder, lang):
    files = (path.read_text(encoding="utf-8") for path in (folder / lang).glob("*.ftl"))
    items = (item for text in files for item in parse(text).body)
    messages = {item.id.name: item for item in items if isinstance(item, ast.Message)}
    catalog = Catalog(folder)
    for name, message in messages.items():
        *used, alone = catalog._parse(lang, name).body
        assert alone.equals(message, ignored_fields=["span", "comment"])
        needed = {each.partition(".")[0] for each in Uses(message).messages}
        assert needed <= {name, *(each.id.name for each in used)}


def test_a_file_need_not_end_with_a_line_break(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "a.ftl").write_text("last = The end", encoding="utf-8")
    assert Catalog(tmp_path).say("en", "last") == "The end"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("box", REGISTRY.values(), ids=repr)
def test_every_rule_has_a_title_a_statement_and_a_reason_unless_it_is_the_rulebooks(box, lang):
    for rule in box.rules.values():
        origins = {fact.origin for fact in rule.facts}
        assert origins <= {"rulebook", "ruling", "box", "stand-in"}
        assert box.rule_text(lang, rule.id, "title")
        assert all(box.fact_text(lang, fact).endswith(".") for fact in rule.facts)
        assert bool(box.rule_text(lang, rule.id, "reason")) == (origins != {"rulebook"})


def test_every_text_can_be_written_to_an_old_windows_console():
    for path in (path for folder in FOLDERS for path in folder.glob("*/*.ftl")):
        text = path.read_text(encoding="utf-8")
        written = text.encode("cp1252", LEGIBLY).decode("cp1252")
        assert written == text.replace("Hichōkei", "Hichokei").replace("Yūki", "Yuki"), path


@pytest.mark.parametrize(
    ("names", "spanish"),
    [
        ("Ana", "Ana"),
        ("Ana Luis Eva", "Ana, Luis y Eva"),
        ("Ana Inés", "Ana e Inés"),
        ("Ana Iago", "Ana y Iago"),
    ],
)
def test_spanish_lists(names, spanish):
    assert join("es", names.split()) == spanish


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", REGISTRY)
def test_a_key_has_one_home_unless_it_says_that_it_overrides_the_shared_text(game, lang):
    def messages(*catalogs):
        paths = (path for each in catalogs for path in (each.folder / lang).glob("*.ftl"))
        items = (item for path in paths for item in parse(path.read_text("utf-8")).body)
        return [item for item in items if isinstance(item, ast.Message)]

    course = find_course(game)
    shared = [each.id.name for each in messages(CORE_TEXT, TEACHING_TEXT, SCREEN_TEXT)]
    own = messages(course.box.text, course.text, course.material.text, view_of(game).text)
    overriding = [each for each in own if each.comment and "Overrides" in each.comment.content]
    assert len(set(shared)) == len(shared)
    assert len({each.id.name for each in own}) == len(own)
    assert {each.id.name for each in overriding} == {each.id.name for each in own} & set(shared)


def test_a_distance_in_spanish_says_from_what():
    bare = re.compile(r"\b(?:queda|está|estaba)n? a (?:\{[^}]*\}|\d+)(?: casillas?| pasos?)?[.,]")
    paths = (path for folder in FOLDERS for path in folder.glob("es/*.ftl"))
    assert [found for path in paths for found in bare.findall(path.read_text("utf-8"))] == []
