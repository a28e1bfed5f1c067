"""Pieces of a page that both the screens and the games' drawings use."""
