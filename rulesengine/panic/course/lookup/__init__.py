"""What the look-up knows of Panic on the Table."""

from pathlib import Path

from rulesengine.panic.box import BOX
from rulesengine.teaching.material import Material

MATERIAL = Material(BOX, Path(__file__).parent)
