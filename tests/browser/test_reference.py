from playwright.sync_api import expect


def test_a_question_is_typed_answered_and_shown_on_a_phone(app):
    widget = app("?game=panic&screen=rules&lang=es", width=360, height=680)
    box, question = widget("[data-field=search]"), "me salio un seis"
    widget.press("index", "[data-scroll-to=glossary]")
    expect(widget(".glossary")).to_be_in_viewport()
    box.press_sequentially(question)
    best = widget("[data-answer]").first
    expect(widget(".found .anchor")).to_have_attribute("data-key", question)
    expect(best).to_have_attribute("data-answer", "panic.six")
    expect(best).to_be_in_viewport()
    expect(box).to_have_value(question)
    expect(box).to_be_focused()
    widget.press("show-answer", '[data-choice="saw 0 head"]')
    assert widget.has("[data-coach=seen]")
    widget.press("stop-showing")
    expect(box).to_have_value(question)
    widget.press("ask")
    expect(box).to_have_value("")
    expect(box).to_be_focused()
