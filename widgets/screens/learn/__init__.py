"""The Learn screen and its lessons."""
