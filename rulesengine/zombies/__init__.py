"""Zombies!!! under Hichōkei's simple rules, a fan rewrite, with a deck of our own."""
