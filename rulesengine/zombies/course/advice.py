"""The careful bot's choice as a hint. The bot gives its own reason."""

from typing import Any

from rulesengine.core import Action, Choice, Message
from rulesengine.zombies.town import Town


def advice(town: Town, choice: Choice, action: Action) -> tuple[Message, None]:
    args: dict[str, Any] = {}
    key = f"advice-{action[0]}"
    match action:
        case ("draw", zone):
            key, args = f"advice-{choice.prompt.key}", {"zone": zone}
        case ("shoot", bullets):
            args = {"bullets": bullets}
        case ("give", card, _):
            args = {"card": card}
    return Message(key, **args), None
