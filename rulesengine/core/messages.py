"""What rules say, before it is put into any language."""

from collections.abc import Mapping
from typing import Any


class Message:
    """A key of the game's text, with its arguments: numbers, strings and tuples of them."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: Any) -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.args) == (other.key, other.args)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.args})"


class Refusal(Message):
    """Why an action is not allowed, and the rule that says so."""

    __slots__ = ("rule",)

    def __init__(self, rule: str, key: str, /, **args: Any) -> None:
        self.rule = rule
        self.key = key
        self.args = args


class Outdated(Message):
    """A saved message that lacks an argument of today's sentence. It reads as its rule's title."""

    __slots__ = ("stored",)

    def __init__(self, stored: Message, titles: dict[str, str]) -> None:
        super().__init__("outdated", **stored.args | titles)
        self.stored = stored


def citing(conditions: Mapping[str | None, object]) -> tuple[str, ...]:
    """For `also`: the rules whose conditions hold, in order. None stands for no rule."""
    cited: tuple[str, ...] = ()
    for rule, holds in conditions.items():
        if holds and rule:
            cited += (rule,)
    return cited


class Told:
    """What a step returns when something happened. The kernel makes an entry of it.

    `seat` is who it is about (the text gets their name as `$who`), and `also` lists further
    rules that shaped it. With a `cover`, only the seats in `seen_by` get the message itself.
    """

    __slots__ = ("also", "args", "cover", "key", "seat", "seen_by")

    def __init__(
        self,
        key: str,
        seat: int | None = None,
        /,
        *,
        also: tuple[str, ...] = (),
        seen_by: tuple[int, ...] = (),
        cover: Message | None = None,
        **args: Any,
    ) -> None:
        self.key = key
        self.seat = seat
        self.also = also
        self.seen_by = seen_by
        self.cover = cover
        self.args = args
