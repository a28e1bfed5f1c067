"""Each board says in words what it draws."""

from rulesengine import Game
from tests.engine.zombies.positions import at
from tests.screens.visitor import Visitor


def described(visitor):
    return [" ".join(each.get_text(" ").split()) for each in visitor.all("[data-description]")]


def test_a_table_of_panic_tells_its_tokens_and_what_has_moved():
    game = Game("panic", 2, seed=1).until("dice")
    table = game.state
    ana, luis = table.players
    ana.hand, ana.rolls, ana.swapped = ["red", "red", "clock"], [2, 6], 2
    ana.saws, ana.motors_off = dict.fromkeys(ana.saws, 0) | {"left-arm": 1}, ["legs"]
    luis.hand, luis.rolls, luis.saws, luis.motors_off = [], [], dict.fromkeys(luis.saws, 0), []
    visitor = Visitor.of_game(game.from_position(table))
    assert described(visitor) == [
        "Ana holds 2 red spheres and a clock. Left arm saw. Squares to red: 3. "
        "The other saws are at their bases. Legs motor: off. Rolled this round: 2 and 6.",
        "Luis holds no tokens. Every saw is at its base.",
    ]
    assert described(visitor.press("lang-es"))[0].startswith(
        "Ana tiene 2 esferas rojas y un reloj."
    )


def test_the_town_tells_where_everyone_is_and_what_is_on_each_tile():
    game = at("move", zombies=[(3, 0), (3, 0)], counters={(2, 0): "life"}, ana={"square": (1, 0)})
    visitor = Visitor.of_game(game)
    (text,) = described(visitor)
    assert "Ana: Town Square, outside, column 1, row 0. The nearest zombie is 2 steps away." in text
    assert (
        "Crossroads, with its middle in column 3, row 0. Exits: up, right, down, and left. "
        "Column 2, row 0: a life counter. Column 3, row 0: 2 zombies."
    ) in text
    assert "Columna 3, fila 0: 2 zombis." in described(visitor.press("lang-es"))[0]
