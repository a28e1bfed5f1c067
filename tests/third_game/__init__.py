"""The Ladder, the smallest game that gets every screen. Only its tests register it."""
