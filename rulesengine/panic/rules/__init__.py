"""The base game: `round.py` gives the order, and each phase has its file."""
