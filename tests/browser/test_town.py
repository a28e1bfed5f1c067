"""Zombies!!! in the app: the map's camera, secrets and a long game."""

import pytest
from playwright.sync_api import expect

from rulesengine import Game
from rulesengine.zombies.box import BOX as ZOMBIES
from tests.browser.driver import CALM, PHONE, SIZES, Widget

WATCH, PLAY = "?game=zombies&screen=watch&seed=5", "?game=zombies&screen=play&quick=true&seed=3"


def view(widget):
    """Where the Town Square's centre is on the page, and the width of a square."""
    box = widget.settle()('[data-value="square 0 0"]').first.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return (*middle, box["width"])


def near(*values):
    return pytest.approx(values, abs=1.5)


def inside(inner, outer):
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[size] - inner[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_turn_is_played_by_keyboard_alone(app):
    widget = app(PLAY, **CALM).key("t", "End")
    for key, place in (("ArrowDown", "-3 0"), ("ArrowRight", "-2 -1"), ("ArrowLeft", "-3 0")):
        widget.page.keyboard.press(key)
        expect(widget(f'.lit[data-value="place {place}"]')).to_be_focused()
    widget.key("Enter", "r")
    expect(widget("[data-refusal]")).to_contain_text("side does not fit")
    assert widget.key("Enter", "Enter").said.startswith("Ana adds")
    expect(widget.key("c")("close-cards")).to_be_focused()
    assert not widget.key("Escape")("[role=dialog]").count()


def test_the_mouse_pans_zooms_and_fits_and_a_drag_is_no_touch(app):
    widget = app(WATCH, **CALM).press("end", "back")
    mouse, frame = widget.page.mouse, widget.root.get_attribute("data-frame")
    widget("[data-zoom=fit]").click()
    x, y, size = fitted = view(widget)
    window = widget(".map").bounding_box()
    corners = widget("[data-part^=ground] [data-action]:last-child").all()
    assert [inside(corner.bounding_box(), window) for corner in corners] == [True] * 30
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 70, y + 30, steps=4)
    mouse.up()
    assert view(widget) == near(x + 70, y + 30, size)
    mouse.wheel(0, -100)
    widget.page.wait_for_timeout(100)
    *under_the_pointer, larger = view(widget)
    assert under_the_pointer == near(x + 70, y + 30)
    assert larger > 1.2 * size
    widget("[data-zoom=fit]").click()
    assert view(widget) == near(*fitted)
    assert widget.root.get_attribute("data-frame") == frame


def test_fingers_pan_and_pinch(app):
    widget = app(WATCH, **PHONE).press("next")
    browser = widget.page.context.new_cdp_session(widget.page)

    def gesture(start, end):
        for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    x, y, size = view(widget)
    gesture([(x, y)], [(x - 40, y + 25)])
    x, y = x - 40, y + 25
    assert view(widget) == near(x, y, size)
    gesture([(x - 30, y), (x + 30, y)], [(x - 60, y), (x + 60, y)])
    assert view(widget) == near(x, y, 2 * size)


def test_keys_zoom_anywhere_and_pan_only_once_the_map_has_the_focus(app):
    widget = app(WATCH, **CALM).press("next")
    keyboard, (x, y, size) = widget.page.keyboard, view(widget)
    keyboard.press("+")
    assert view(widget)[2] == pytest.approx(1.4 * size)
    keyboard.press("0")
    x, y, size = view(widget)
    widget(".map").focus()
    keyboard.press("ArrowRight")
    assert view(widget) == near(x - 90, y, size)
    widget.press('[data-value="square 0 0"]')
    assert "tiles are shuffled" in widget.key("ArrowRight").said


def test_the_view_follows_the_action_and_keeps_a_persons_zoom(app):
    widget = app(WATCH, **CALM).press("end", *["back"] * 60)
    widget("[data-zoom=in]").click()
    window, size, places = widget(".map").bounding_box(), view(widget)[2], set()
    for _ in range(50):
        places.add(view(widget.press("next"))[:2])
        if "rolls a" in widget.said:
            assert inside(widget("[data-part=under] rect").first.bounding_box(), window)
            assert view(widget)[2] == pytest.approx(size, abs=0.5)
    assert len(places) > 2


def test_every_lit_place_the_question_and_the_controls_are_in_view_together(app):
    widget = app(PLAY + "&lang=both&players=4", **CALM).press("my-turn").play_until(".lit.place")
    panels = [widget(each) for each in (".drawn", ".cards", "back", "next", ".what")]
    for size in SIZES:
        for part in [*widget.resize(*size)(".lit").all(), *panels]:
            expect(part, str(size)).to_be_in_viewport(ratio=0.9)
        assert not widget.controls_overflow(), size


def test_a_finger_never_has_to_commit_to_a_small_square(app):
    widget = app("?game=zombies&seed=3", **PHONE).press("play").play_until(".lit.risky", "my-turn")
    assert view(widget)[2] < 24  # the whole move is in view, and a touch only previews it
    picked = widget.use(widget(".lit").last).settle()(".lit[aria-pressed]")
    assert picked.bounding_box()["width"] >= 44
    assert inside(picked.bounding_box(), widget(".map").bounding_box())

    widget.press("tab-table", "new-followed", "end", *(f'[data-choice="{n}"]' for n in (6, 1, 1)))
    widget.press("end", "correct", '[data-value="add zombie"]')("[data-zoom=fit]").tap()
    square, frame = widget('.lit[data-value="square 1 0"]'), widget.root.get_attribute("data-frame")
    assert square.bounding_box()["width"] < 44
    square.tap()
    assert square.bounding_box()["width"] >= 44
    assert widget.root.get_attribute("data-frame") == frame
    assert "zombie" in widget.use(square).said


def test_twelve_panels_and_the_logs_current_line_are_in_view_together(app):
    widget = app(WATCH + "&players=12")
    for controls in (["end"], ['[aria-label="Round 3"]'], ["next-phase"] * 3, ["back"]):
        widget.press(*controls).page.wait_for_timeout(300)
        expect(widget(".line[aria-current]")).to_be_in_viewport(ratio=0.9)
    for panel in widget(".panel").all():
        expect(panel).to_be_in_viewport(ratio=0.95)


def test_a_covered_hand_is_neither_in_the_page_nor_in_what_the_kernel_sends(visit, app_address):
    page, sent = visit("about:blank"), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda data: sent.append(data)))
    page.goto(app_address + "?game=zombies&seed=3")
    widget = Widget(page).press("unfold", '[data-value="1=person"]', "play", "my-turn", ".cards")
    hands = [each.hand for each in Game("zombies", seed=3, quick=True).until("tiles").state.players]

    def shown():
        everything = page.content() + repr(sent)
        names = {card: ZOMBIES.text.say("en", f"name-{card}") for hand in hands for card in hand}
        return {card for card, name in names.items() if name in everything}

    assert shown() == set()
    seat = int(widget.press("reveal")("[data-hand]").get_attribute("data-hand"))
    assert shown() == set(hands[seat])
    sent.clear()
    widget.press("close-cards")
    assert shown() == set()


def test_widget_models_and_nodes_stay_bounded_over_2000_steps(visit, app_address):
    page, models = visit("about:blank", **CALM), []

    def count_models(data):
        models.extend([data] * ('"comm_open"' in str(data)))

    page.on("websocket", lambda socket: socket.on("framereceived", count_models))
    page.goto(app_address + "?game=zombies&screen=watch&seed=1&bot=random")
    widget, browser, nodes = Widget(page), page.context.new_cdp_session(page), []
    at_first = len(models)
    for steps in range(200, 2001, 200):
        widget("next").evaluate("(button) => { for (let n = 0; n < 200; n++) button.click(); }")
        expect(widget(".line[aria-current]")).to_have_attribute("data-value", str(steps))
        browser.send("HeapProfiler.collectGarbage")
        nodes.append(browser.send("Memory.getDOMCounters")["nodes"])  # detached ones too
    assert 0 < at_first == len(models)
    assert max(nodes[5:]) < 1.15 * max(nodes[:5]), nodes  # the map is full by then
