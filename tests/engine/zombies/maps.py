"""Further tiles for `at`, as (name, place, quarter turns clockwise).

Unturned, a straight runs north and south, a bend leads east and south, a T-junction is closed to
the north, and a dead end such as the Hospital opens to the south.
"""

# Each of these is east of the eastern crossroads: its centre is (6, 0), and you enter at (5, 0).
HELIPAD = [("helipad", (2, 0), 0)]
DRUG_STORE = [("drug-store", (2, 0), 0)]  # indoors are (5, -1), the door (6, -1), and (7, -1)
HOSPITAL = [("hospital", (2, 0), 1)]  # all indoors but (5, 0), with the door at (6, 0)

# Bends in the four corners, from the north-east clockwise. They leave four roads open.
RING = [("bend", (1, -1), 1), ("bend", (1, 1), 2), ("bend", (-1, 1), 3), ("bend", (-1, -1), 0)]
_CAPS = [("police-station", (0, 2), 2), ("sports-store", (-2, 0), 3), ("garden-store", (0, -2), 0)]

CLOSED = RING + _CAPS + HOSPITAL
ONLY_EAST = RING + _CAPS  # the one open place is (2, 0)
ONLY_A_CORNER = CLOSED[1:]  # the one open place is (1, -1), with roads from the west and south

# (1, -1) has roads from the west and south, and closed sides to the north and east.
GAP = [
    ("bend", (0, -2), 0),
    ("straight", (1, -2), 1),
    ("bend", (2, 0), 2),
    ("straight", (2, -1), 0),
]

# The one open place is (1, -1), with roads from all four sides.
ONLY_A_HOLE = [
    *RING[1:],
    *_CAPS[:2],
    ("bend", (0, -2), 0),
    ("bend", (1, -2), 1),
    ("bend", (2, 0), 2),
    ("bend", (2, -1), 1),
]


def _four_ways_round(tiles):
    for _ in range(4):
        yield from tiles
        tiles = [(name, (-y, x), (turns + 1) % 4) for name, (x, y), turns in tiles]


# No place is open, and every tile but the first five touches a closed side.
PINWHEEL = list(
    _four_ways_round(
        [
            ("junction", (1, -1), 0),
            ("hospital", (2, -1), 1),
            ("bend", (0, -2), 0),
            ("hospital", (1, -2), 1),
        ]
    )
)
