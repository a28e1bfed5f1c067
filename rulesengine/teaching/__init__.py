"""Lessons, exercises and progress. It knows no game: each one supplies a `Course`."""
