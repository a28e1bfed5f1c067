"""The printout in Chromium: it fits both papers, and the pieces fit each other."""

import re
from itertools import combinations

import pytest

from rulesengine.panic.box import BOX as PANIC
from rulesengine.zombies.box import BOX as ZOMBIES
from tests.paper import LARGEST
from widgets.screens.printouts import kit

# The options that make each player aid longest.
WORDY_PANIC = {"mode": "easy"}
WORDY_ZOMBIES = {"expansions": "all", "quick": True, "special_zombies": True}
PRINTABLE = 188, 254  # mm: what A4's width and Letter's height leave inside the margins

MEASURE = """selector => [...document.querySelectorAll(selector)].map(each => {
    const {x, y, width, height} = each.getBoundingClientRect()
    const mm = [x, y, width, height].map(pixels => Math.round(pixels * 2540 / 96) / 100)
    return [each.dataset.piece ?? each.dataset.space, ...mm]
})"""
SPILLING = """[...document.querySelectorAll('.sheet, .booklet')]
    .filter(each => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)
    .map(each => each.className)"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.emulate_media(media="print")
        yield page


@pytest.mark.parametrize(
    ("box", "lang", "options"),
    [
        (LARGEST, "es", WORDY_PANIC),
        (PANIC, "en", WORDY_PANIC),
        (ZOMBIES, "es", WORDY_ZOMBIES),
        (ZOMBIES, "en", WORDY_ZOMBIES),
        (ZOMBIES, "es", {"quick": True}),
    ],
    ids=["panic-es", "panic-en", "zombies-es", "zombies-en", "large-type"],
)
def test_nothing_spills_and_each_sheet_is_one_page_of_either_paper(page, box, lang, options):
    page.set_content(kit(box, lang, options, names=["W" * 40]))
    assert page.locator(".how").is_hidden()
    assert page.evaluate(SPILLING) == []
    sheets = page.evaluate(MEASURE, ".sheet")
    assert all(width <= PRINTABLE[0] and height <= PRINTABLE[1] for *_, width, height in sheets)

    page.evaluate("document.querySelector('#booklet').remove()")  # it takes what pages it needs
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(sheets)


def test_each_piece_fits_its_space_and_the_tokens_are_all_one_size(page):
    page.set_content(kit(LARGEST, "en", names=["Ana"]))
    pieces, spaces = (page.evaluate(MEASURE, each) for each in ("[data-piece]", "[data-space]"))
    sizes = {kind: sorted(size) for kind, _, _, *size in pieces}
    assert {tuple(size) for kind, size in sizes.items() if kind.startswith("token")} == {(23, 23)}
    for kind, _, _, *size in spaces:
        assert all(
            0 <= room - side <= 2 for room, side in zip(sorted(size), sizes[kind], strict=True)
        )

    def overlap(one, other):
        (_, x, y, width, height), (_, left, top, across, down) = one, other
        shared = (
            min(x + width, left + across) - max(x, left),
            min(y + height, top + down) - max(y, top),
        )
        return min(shared) > 0.1

    for boxes in (pieces, spaces):
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
