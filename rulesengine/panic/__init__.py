"""Panic on the Table."""
