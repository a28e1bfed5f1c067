"""Screens: plain objects that take an action and give a frame. Nothing here imports Jupyter."""
