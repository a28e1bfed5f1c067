"""A frame's parts as one tree. Parsing is slow, so it skips the parts that no search needs."""

import re
from functools import cached_property, lru_cache

from bs4 import BeautifulSoup

_WORD = re.compile(r"[\w-]+")
_SLOT = re.compile(r' data-part="([^"]*)"')
_ATTRIBUTE = re.compile(r"""\[([\w-]+)(?:(\W?=)("[^"]*"|'[^']*'|[^\]]*))?\]""")


class Document:
    def __init__(self, parts):
        self._parts = dict(parts)
        self._empty = {}  # by a part's name, its slots that are still to be filled

    def whole(self):
        self._fill_within([self._root])
        return self._root

    def select(self, selector, limit=0):
        """The matches, with all that is in them. To look around one, take it from `whole`."""
        needs = _words_needed(selector)
        if needs is None:
            return self.whole().select(selector, limit=limit)
        path = self._parts_leading_to(needs, "root")
        if not path:
            return []
        root = self._root
        for name in path:
            self._fill(name)
        found = root.select(selector, limit=limit)
        self._fill_within(found)
        return found

    @cached_property
    def _root(self):
        return self._parse("root")

    def _parts_leading_to(self, needs, name):
        """The parts that have the words for a match, each after those that it is inside."""
        words, slots = _index(self._parts[name])
        inner = [part for slot in slots for part in self._parts_leading_to(needs, slot)]
        return [name, *inner] if inner or any(each <= words for each in needs) else []

    def _parse(self, name):
        soup = BeautifulSoup(self._parts[name], "html.parser")
        if _index(self._parts[name])[1]:
            for slot in soup.find_all(attrs={"data-part": True}):
                self._empty.setdefault(slot["data-part"], []).append(slot)
        return soup

    def _fill(self, name):
        for slot in self._empty.pop(name, ()):
            slot.append(self._parse(name))

    def _fill_within(self, elements):
        outer = set(map(id, elements))
        while names := [
            name
            for name, slots in self._empty.items()
            if any(id(each) in outer for slot in slots for each in (slot, *slot.parents))
        ]:
            for name in names:
                self._fill(name)


@lru_cache(maxsize=1024)
def _index(html):
    """A part's words, be they in its tags or its text, and the names of its slots."""
    return frozenset(_WORD.findall(html.lower())), _SLOT.findall(html)


@lru_cache(maxsize=1024)
def _words_needed(selector):
    """For each alternative, the words in the tag of whatever it matches. None if that is unsure."""

    def as_classes(attribute):
        name, test, value = attribute.groups()
        return "".join(f".{word}" for word in (name, *_WORD.findall(value if test == "=" else "")))

    plain = _ATTRIBUTE.sub(as_classes, selector.lower())
    if not re.fullmatch(r"[\w\s.#,>*-]+", plain):  # such as :has(), which looks at other tags
        return None
    targets = (re.split(r"[\s>]", each.strip())[-1] for each in plain.split(","))
    return [frozenset(_WORD.findall(target)) for target in targets]
