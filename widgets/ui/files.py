"""Files on their way in from the browser, and out to it. static/files.js is the other half."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from rulesengine import Game
from rulesengine.files.fields import FileError
from rulesengine.files.formats import Format, name_of
from rulesengine.files.saves import SAVE
from rulesengine.game import saved
from widgets.ui.icons import icon
from widgets.ui.markup import Child, button, el
from widgets.ui.words import Words

T = TypeVar("T")


class Upload(NamedTuple):
    name: str = ""
    content: bytes = b""
    size: int = 0  # the browser sends no more than this of a file that is over its limit

    def read(self, format_: Format, reader: Callable[[bytes], T]) -> T:
        try:
            format_.check_size(self.size)
            return reader(self.content)
        except FileError as error:
            error.file = name_of(self.name)
            raise


class Download(NamedTuple):
    name: str
    text: str
    type: str = "application/json"

    @classmethod
    def of(cls, game: Game) -> "Download":
        return cls(f"pasoapaso-{game.box.name}-{game.settings.seed}.json", saved(game))


class Intake:
    """A file comes in parts, since the server closes a connection that sends too much at once."""

    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, message: dict[object, object]) -> None:
        if not message.get("offset"):
            self._content.clear()
        part = message.get("file")
        if isinstance(part, str) and len(self._content) <= SAVE.largest:
            with suppress(ValueError):  # what is left is then refused as a damaged file
                self._content += b64decode(part, validate=True)

    def finish(self, message: dict[object, object]) -> Upload:
        if "file" not in message:
            return Upload()
        self.add(message)
        content, self._content = bytes(self._content), bytearray()
        name, size = message.get("name"), message.get("size")
        size = max(size if type(size) is int else 0, len(content))
        return Upload(well_formed(name) if isinstance(name, str) else "", content, size)


def well_formed(text: str) -> str:
    """JavaScript allows half of an emoji, but no frame that held one could be sent."""
    return text.encode(errors="replace").decode()


def upload_button(action: str, largest: int, *label: Child) -> Markup:
    """It accepts any name, since phones and mail programs change a file's ending."""
    picker = el("input", type="file", data_upload=action, data_largest=largest)
    return el("label", picker, *label, class_="upload")


def download_button(what: str, *label: Child, **attributes: object) -> Markup:
    return button("download", *label, value=what, **attributes)


def open_button(words: Words) -> Markup:
    return upload_button("open", SAVE.largest, icon("open"), words("open"))
