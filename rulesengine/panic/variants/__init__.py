"""Layers over the base rules, one for each value of an option."""
