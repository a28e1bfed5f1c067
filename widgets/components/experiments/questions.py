"""The ready-made questions. Each is a few settings, which are compared with the first."""

from widgets.components.experiments.setting import setting

QUESTIONS = {
    "harder": (
        setting("panic"),
        setting("panic", jokers=False),
        setting("panic", set_size=4),
        setting("panic", set_size=5),
        setting("panic", blackout=False),
    ),
    "panic-rulings": (
        setting("panic"),
        setting("panic", refill_first=False),
        setting("panic", kept_twice=False),
    ),
    "zombies-rulings": (setting("zombies"), setting("zombies", gaps_first=False)),
    "panic-players": tuple(setting("panic", players) for players in (2, 3, 4, 5, 6)),
    "zombies-players": tuple(setting("zombies", players, quick=True) for players in (3, 6, 9, 12)),
}
