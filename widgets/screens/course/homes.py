"""What the Learn and Practise screens have in common: a page to choose from, or a board."""

from markupsafe import Markup

from widgets.screens.course.classroom import Classroom
from widgets.screens.course.keeping import Keeping, storage_notice
from widgets.screens.start.setup import game_switch
from widgets.ui.markup import Child, Regions, el
from widgets.ui.screen import Place, Request, Screen
from widgets.ui.words import Words


class Home(Screen):
    """`inside` is the lesson or the exercises that have been opened from it."""

    name: str

    def __init__(self, room: Classroom) -> None:
        self.view, self.room = room.view, room
        self.inside: Screen | None = None
        self._keeping = Keeping(room.keeper)

    def open(self, name: str | None) -> None:
        raise NotImplementedError

    def choose(self, request: Request) -> None:
        raise NotImplementedError

    def contents(self, words: Words) -> Child:
        raise NotImplementedError

    def act(self, request: Request) -> None:
        if request.action == "leave":
            self.inside = None
        elif self.inside:
            self.inside.act(request)
        else:
            self._keeping.act(request)
            self.choose(request)

    def place(self) -> Place:
        return self.inside.place() if self.inside else {}

    def return_to(self, place: Place) -> None:
        self.open(place.get("topic"))
        if self.inside:
            self.inside.return_to(place)

    def position(self) -> object:
        return self.inside and self.inside.position()

    def dialog(self, words: Words) -> Markup | None:
        return self.inside.dialog(words) if self.inside else self._keeping.dialog(words)

    def wake_in(self) -> int | None:
        return self.inside.wake_in() if self.inside else None

    def draw(self, words: Words) -> Regions:
        if self.inside:
            return self.inside.draw(words)
        heading = el("h1", words(f"home-{self.name}", game=words.first("title.name")))
        text = el(
            "div",
            game_switch(self.view, words),
            el("div", storage_notice(self.room.keeper, words)),
            el("hgroup", heading, el("p", words("title.edition"))),
            self.contents(words),
            self._keeping.draw(words),
            class_="text",
        )
        return {"page": el("div", text, class_="home course scroll", data_key=self.name)}
