"""What printed pages are made of, for the printouts and for a game that adds to them."""
