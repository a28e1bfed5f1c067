"""The Table screen, for a game with real pieces: the turn guide and the followed game."""
