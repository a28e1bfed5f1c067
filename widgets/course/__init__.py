"""The Learn and Practise screens. They know no game."""
