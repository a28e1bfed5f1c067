"""The start screen's list of the games that this browser keeps."""

from widgets.ui import Markup, Words, button, el, icon
from widgets.ui.kept_game import KeptGame
from widgets.ui.notices import fleeting_note
from widgets.ui.store import OFFERED, SPARE_GAMES, Store


def kept_list(store: Store, words: Words) -> Markup | None:
    if not (games := [_row(kept, words) for kept in store.listed if kept.slot != OFFERED]):
        return None
    about = el("p", words("kept-games.about", count=SPARE_GAMES), class_="small prose")
    return el(
        "section",
        el("h2", words("kept-games")),
        about,
        fleeting_note(words),
        el("ul", games),
        class_="kept",
    )


def _row(kept: KeptGame, words: Words) -> Markup:
    about, box = kept.summary, kept.games.get(kept.summary.game)
    name, place = words.first("kept-game.unreadable"), None
    if box:
        game = box.short_title(words.langs[0])
        name = words.first("kept-game", game=game, names=about.players)
        kind = "followed" if kept.slot != "play" else "watched" if about.watched else "played"
        facts = {"round": about.round, "over": int(about.over), "kind": kind, "seed": about.seed}
        place = el("small", words("kept-game.place", **facts))

    def tool(action: str, value: str, drawing: str, key: str) -> Markup:
        label = f"{words.plain(key)}: {name}"
        return button(action, icon(drawing), value=value, class_="plain", label=label)

    return el(
        "li",
        button("resume", el("b", name), place, value=kept.id),
        tool("download", f"save={kept.id}", "save", "save"),
        tool("ask-forget", kept.id, "bin", "kept-game.forget"),
        data_kept=about.game,
    )
