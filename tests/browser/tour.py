"""A walk through every screen of one game, from the start screen."""

LESSON = [".course .primary", '[data-value="do"]', "hint", '[data-value="predict"]', "answer"]
EXERCISES = ['[data-value="touch"]', "leave", '[data-value="referee"]', "line"]


def tour(widget, game):
    """Gives a name for each screen while it is on show."""

    def each(part, *controls):
        for control in controls:
            widget.press(control)
            yield f"{part}: {control}"

    yield "start"
    yield from each("start", "unfold")
    widget.press("play")
    yield from (_playing_panic if game == "panic" else _playing_zombies)(widget, each)
    if widget.shows("log"):
        yield from each("play", "log")
        widget.press("log")
    yield from each("play", ".chip[data-action=rule]")
    widget.press("close-rule", "home")
    yield from each("watch", "watch")
    widget.press("replace-game")
    yield from each("watch", "end")
    yield from each("learn", "tab-learn", *LESSON)
    yield from each("practise", "tab-practise", *EXERCISES)
    yield from each("rules", "tab-rules", ".examples .chip", "show-answer")
    yield from each("table", "tab-table", "new-guide")
    widget.press(*["next"] * 3)
    yield from each("guide", "next" if game == "panic" else '[data-action=die][data-value="2"]')
    widget.press("leave", "new-followed")
    yield from each("followed", "end")
    for n in range(15 if game == "panic" else 3):
        if not widget.has("enter"):
            widget.press("end")
        widget.press_nth("[data-action=enter][data-choice]", n % 5)
    yield from each("followed", "end", "correct")


def _playing_panic(widget, each):
    yield from each(
        "swap", "end", "odds", ".token[data-choice]", "hint", ".seat[data-follow] [role=button]"
    )
    widget.play_until('[data-choice^="saw"]', "end")
    yield "a saw to pick"


def _playing_zombies(widget, each):
    widget.play_until(".lit.place", "my-turn")
    yield "a tile to lay"
    yield from each("cards", ".cards")
    widget.press("close-cards").play_until(".lit.risky", "my-turn")
    yield from each("move", ".lit.risky", "odds")
    widget.press("odds", "[data-action=choose].primary").play_until(".sum")
    yield "a fight"
