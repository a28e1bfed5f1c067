"""The drawing of Zombies!!!."""
