"""The start screen, and the settings that come before a game."""
