"""Where the misreadings are collected."""

from rulesengine.teaching.course import Misreadings

MISREADINGS = Misreadings()
misreading = MISREADINGS.of
