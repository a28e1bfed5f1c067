"""Many games between bots: the same steps as a `Game`, with nothing recorded. It knows no game."""
