"""The register that each module of misreadings adds to."""

from rulesengine.teaching.course import Misreadings

MISREADINGS = Misreadings()
misreading = MISREADINGS.of
