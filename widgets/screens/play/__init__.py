"""The Play screen: stepping through a game, and making its choices."""
