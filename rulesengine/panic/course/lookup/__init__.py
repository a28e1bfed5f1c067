"""What the look-up knows of Panic on the Table."""

from pathlib import Path

from rulesengine.panic.box import PANIC
from rulesengine.teaching.lookup.material import Material

MATERIAL = Material(PANIC, Path(__file__).parent)
