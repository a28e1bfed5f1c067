"""A visitor who presses anything, types anything, and goes Back and Forward."""

import re
from base64 import b64encode
from html import unescape

from rulesengine import Game
from rulesengine.game import saved

_CONTROL = re.compile(r"<[^<>]* data-(?:action|field|upload)=[^<>]*>")
_ATTRIBUTE = re.compile(r' data-([\w-]+)="([^"]*)"')
_WAYS_OUT = re.compile("tab-.*|lang-.*|home|leave|game|rule|stop-showing|skip|end|go|start")
TYPED = ["Ñu", "", " a=b c ", "<b>&", "Luis", "can I roll a six?", "¿puedo huir?"]


def controls(visitor):
    """The `data-` attributes of all that can be used, by action."""
    covered = 'class="veil"' in visitor.regions["root"]
    found = {}
    for tag in _CONTROL.findall(visitor.regions["root"] if covered else visitor.html()):
        data = {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag)}
        name = data.get("action") or data.get("field") or data["upload"]
        found.setdefault(name, []).append(data)
    return found


def press_anything(visitor, random, leaving=0.15):
    """`leaving` makes the controls that leave a screen rarer, so that it gets deep into each."""
    if random.random() < 0.04 and "address" in visitor.frame:
        ways = [way for way in (-1, 1) if visitor.visit + way in range(len(visitor.history))]
        return visitor.go(random.choice(ways)) if ways else visitor
    if visitor.frame["wake"] and random.random() < 0.3:
        return visitor.send("wake")
    found = controls(visitor)
    weights = [leaving if _WAYS_OUT.fullmatch(name) else 1 for name in found]
    (name,) = random.choices(list(found), weights)
    legal = [each for each in found[name] if "choice" in each and random.random() < 0.7]
    data = random.choice(legal or found[name])
    if "field" in data:
        return visitor.send(name, f"{data['value']}={random.choice(TYPED)}")
    if "upload" in data:
        game = Game("panic", seed=random.randrange(3), bots=[None, "careful"], players=2)
        file = random.choice([saved(game.go(4)), "{oops"])
        return visitor.send(name, file=b64encode(file.encode()).decode(), name="mine")
    return visitor.send(name, data.get("value", ""))
