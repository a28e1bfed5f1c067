"""Saved games and component files. docs/files.md describes their formats and limits."""
