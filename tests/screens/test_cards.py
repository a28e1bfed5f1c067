"""The Cards control, and who gets to see what."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesengine import Game
from rulesengine.teaching.scenario import careful_choice
from rulesengine.zombies.box import BOX as ZOMBIES
from rulesengine.zombies.components import STANDARD
from tests.engine.zombies.positions import at, play
from tests.screens.visitor import Visitor, game_session
from tests.screens.wandering import controls
from widgets.ui.game_view import persons_ask

ALONE = [None, "careful", "careful"]


def own_hand(game, seat=0):
    visitor = Visitor.of_game(game).press(f'[data-action=cards][data-value="{seat}"]')
    return visitor.press("reveal") if visitor.all("[data-action=reveal]") else visitor


def traces(card):
    return {card, *(ZOMBIES.text.say(lang, f"name-{card}") for lang in ("es", "en"))}


def on_show(html, cards):
    return {card for card in cards if any(trace in html for trace in traces(card))}


def seen(visitor):
    return on_show(str(visitor.page) + str(visitor.frame), STANDARD.cards)


class TestPlaying:
    def test_the_control_is_there_at_every_step_and_nobody_is_asked_about_cards(self):
        game = at("cards", zombies=[(0, 0)], luis={"hand": ["banana-peel"]})
        visitor = Visitor.of_game(game)
        for _ in range(2):
            assert visitor.all(".controls [data-action=cards]")
            assert not visitor.press("next").all(".prompt")
        assert game.entry.message.key == "roll"

    def test_a_rival_plays_between_a_roll_and_its_result(self):
        game = at("move", zombies=[(0, 0)], luis={"hand": ["banana-peel"]})
        play(game, 5)
        visitor = own_hand(game, 1).touch("card play banana-peel")
        assert visitor.choices() == ["play banana-peel 0"]
        visitor.press("[data-choice]")
        assert visitor.text(".what").endswith("whose total drops by 2 to 3.")
        assert visitor.press("next").text(".what").startswith("Ana, your total is 3")

    def test_a_card_is_played_in_the_middle_of_a_question_which_is_then_asked_afresh(self):
        visitor = own_hand(at("move", ana={"hand": ["sprint"]})).touch("card play sprint")
        assert visitor.press("next").text(".what") == "Ana, you can walk up to 10 squares."

    def test_a_card_is_aimed_on_the_map_in_two_touches(self):
        game = at("move", zombies=[(2, 0)], ana={"hand": ["whistle"]})
        visitor = own_hand(game).touch("card play whistle")
        assert not visitor.all("[role=dialog]")
        assert visitor.choices() == ["square 2 0"]
        assert "with a zombie on it" in visitor.touch("square 1 0").text("[data-refusal]")
        assert list(visitor.touch("square 2 0", "square 3 1").game.state.zombies) == [(3, 1)]

    def test_a_card_is_aimed_at_a_rival_by_touching_their_panel(self):
        game = at("move", ana={"hand": ["torn-pocket"]})
        own_hand(game).touch("card play torn-pocket").press('.panel[data-value="2"]')
        assert [player.bullets for player in game.state.players] == [3, 3, 1]

    def test_aiming_can_be_cancelled_and_the_question_keeps_what_was_picked(self):
        visitor = Visitor.of_game(at("move", ana={"hand": ["open-drain"]}, bots=ALONE))
        visitor.touch("square 3 0").press(".cards").touch("card play open-drain")
        visitor.press("[aria-keyshortcuts=Escape]", "close-cards")
        assert (visitor.game.cursor, visitor.text(".how")) == (0, "That is 3 steps.")

    def test_a_card_that_cannot_be_played_says_why(self):
        visitor = own_hand(at("move", ana={"hand": ["cactus", "sneeze"]}))
        assert "has to be inside the Florist" in visitor.text("[data-card=cactus]")
        assert "until a rival has just rolled" in visitor.text("[data-card=sneeze]")
        assert not [choice for choice in visitor.choices() if "play" in choice]
        visitor.touch("card offer cactus hand")
        assert "nothing to give in return" in visitor.text("[role=dialog] [data-refusal]")

    def test_a_card_in_the_past_warns_unless_it_is_the_one_that_was_played(self):
        game = at("move", ana={"hand": ["sprint", "cactus"]})
        game.interrupt(0, ("play", "sprint")).answer(("stop",)).go(0)
        assert len(own_hand(game).touch("card play sprint").game.entries) == 2
        visitor = own_hand(game.go(0)).touch("card discard cactus hand")
        assert "2 steps that came after" in visitor.text("[role=dialog]")
        assert visitor.press("new-line").text(".what") == "Ana discards “Cactus”."

    def test_auto_play_waits_while_a_hand_is_open(self):
        visitor = Visitor.of_game(Game("zombies", seed=1)).press("auto", ".cards")
        assert visitor.frame["wake"] is None
        assert visitor.send("wake").game.cursor == 1
        assert visitor.press("close-cards").frame["wake"] > 0


class TestSecrets:
    HANDS = {"ana": {"hand": ["cactus"]}, "luis": {"hand": ["whistle"]}}  # noqa: RUF012

    def test_on_a_shared_screen_a_hand_is_covered_until_its_owner_asks_and_then_again(self):
        visitor = Visitor.of_game(at("move", **self.HANDS))
        assert seen(visitor.press(".cards")) == set()
        assert seen(visitor.press("reveal")) == {"cactus"}
        assert seen(visitor.press('[role=dialog] [data-value="1"]')) == set()
        assert seen(visitor.press("reveal")) == {"whistle"}
        assert seen(visitor.press("close-cards").press(".cards")) == set()

    def test_while_a_card_is_aimed_the_table_sees_that_card_and_no_other(self):
        visitor = own_hand(at("move", zombies=[(2, 0)], ana={"hand": ["whistle", "cactus"]}))
        assert seen(visitor.touch("card play whistle")) == {"whistle"}
        assert visitor.press("next").text(".what") == "Ana, which zombie do you play “Whistle” on?"

    def test_one_person_sees_their_own_hand_and_cannot_ask_for_a_bots(self):
        visitor = Visitor.of_game(at("move", bots=ALONE, **self.HANDS))
        assert seen(visitor) == {"cactus"}
        visitor.press('.panel[data-value="1"]').send("reveal").send("touch", "card play whistle")
        assert (seen(visitor), visitor.game.cursor) == ({"cactus"}, 0)

    def test_when_watching_bots_every_hand_is_open_and_none_can_be_played(self):
        visitor = Visitor.of_game(at("move", bots="careful", **self.HANDS))
        assert seen(visitor) == {"cactus", "whistle"}
        assert visitor.press(".cards").choices() == []

    def test_a_trade_between_two_people_is_shown_to_each_in_turn(self):
        visitor = own_hand(at("move", **self.HANDS)).touch("card offer cactus hand")
        visitor.press('[data-choice="offer cactus hand 1"]')
        for answer in ("give whistle hand", "accept"):
            assert seen(visitor) == seen(visitor.press("next").send("choose", "0")) == set()
            assert "cactus" in seen(visitor.press("reveal"))
            visitor.press(f'[data-choice="{answer}"]')
        assert visitor.text(".what") == "Ana and Luis trade one card for another."
        assert (seen(visitor), visitor.game.state.players[0].hand) == (set(), ["whistle"])

    def test_the_text_and_the_picture_of_a_shared_game_are_covered_too(self):
        game = at("cards")
        play(game, ["cactus", "whistle", "sprint"])
        assert on_show(repr(game) + game._repr_svg_(), STANDARD.cards) == set()

    @pytest.mark.parametrize("bots", [ALONE, [None, None, "careful"]], ids=["alone", "shared"])
    def test_no_frame_of_a_whole_game_names_a_card_that_only_a_hidden_hand_has_held(self, bots):
        game, random = Game("zombies", seed=4, bots=bots, quick=True), Random(4)
        session, viewer = game_session(game), game.settings.usual_viewer
        session.set_language("both")
        known, checked = set(), 0
        while not game.over and game.cursor < 300:
            choice = persons_ask(game)
            game.answer(random.choice(choice.options)) if choice else game.next()
            told = game.entry.message_for(viewer).args.values()
            known |= on_show(repr(list(told)), STANDARD.cards)
            hidden = {card for each in game.state.players for card in each.hand} - known
            assert on_show(str(session.frame(whole=True)), hidden) == set()
            checked += len(hidden)
        assert checked > 200


PIECES = [
    *("", "0", "1", "2", "9", "rotate", "square 0 0", "square 1 0", "square 2 0", "square 99 99"),
    *("place 1 1", "place 2 0", "square 1", "card play whistle", "card use whistle", "card play x"),
    *("card offer whistle hand", "card offer cactus table", "card play raccoon", "card use cactus"),
    *("card play gust-of-wind", "card discard x hand"),
]
ACTIONS = "touch touch touch choose choose cards close-cards reveal next back new-line keep-line"


@settings(max_examples=120)
@given(
    st.sampled_from(["tiles", "move", "zombies"]),
    st.sampled_from([[], [("cards", "0"), ("reveal", "")]]),
    st.lists(st.tuples(st.sampled_from(ACTIONS.split()), st.sampled_from(PIECES)), min_size=8),
)
def test_no_message_from_a_page_causes_a_fault(phase, opening, messages):
    hand = {"hand": ["whistle", "raccoon", "gust-of-wind"], "items": ["cactus"]}
    zombies = [(2, 0), (-2, 0), (0, 2), (0, -2)]
    game = at(phase, pile=["florist"] * 2, zombies=zombies, ana=hand, luis={"items": ["yo-yo"]})
    visitor = Visitor.of_game(game).send("next")
    for action, value in opening + messages:
        assert not visitor.send(action, value).frame["fault"]


class TestCoveringAgain:
    """Three people share the screen, and Luis has looked at his cards."""

    HAND = ("banana-peel", "whistle", "sprint")

    def revealed(self):
        game = at(
            "move",
            zombies=[(0, 0), (2, 0)],
            ana={"hand": ["cactus"]},
            luis={"hand": list(self.HAND)},
        )
        play(game, 5)
        visitor = own_hand(game, 1)
        assert seen(visitor) == {*self.HAND}
        return visitor

    @pytest.mark.parametrize(
        "presses",
        [
            ['[data-value="card play banana-peel"]', '[aria-keyshortcuts="Escape"]'],
            ['[data-value="card play banana-peel"]', "tab-rules", "tab-play"],
            ['[data-value="card offer whistle hand"]', "rule", "close-rule"],
            ['[data-action=cards][data-value="0"]', '[data-action=cards][data-value="1"]'],
            ["close-cards", '[data-action=cards][data-value="1"]'],
        ],
    )
    def test_whatever_ends_the_view_covers_the_hand(self, presses):
        visitor = self.revealed().press(*presses)
        assert on_show(visitor.html(), self.HAND) == set()
        assert on_show(visitor.press("reveal").html(), self.HAND)

    def test_so_does_closing_cards_at_a_trade_question(self):
        visitor = self.revealed().touch("card offer whistle hand")
        visitor.press('[data-choice="offer whistle hand 0"]', "next", "reveal")
        assert on_show(visitor.html(), self.HAND) == {"whistle"}
        visitor.press(".controls [data-action=cards]", "close-cards")
        assert on_show(visitor.html(), self.HAND) == set()

    @settings(max_examples=6)
    @given(st.integers(0, 10**6))
    @pytest.mark.slow
    def test_under_random_presses_a_secret_shows_only_while_its_owner_is_looking(self, seed):
        random, visitor = Random(seed), Visitor.of_app(f"?game=zombies&seed={seed}")
        visitor.press("unfold", '[data-value="1=person"]', '[data-value="2=person"]', "play")
        game = visitor.game
        while game.state.round < 2:
            choice = persons_ask(game)
            game.answer(random.choice(choice.options)) if choice else game.next()
        visitor.send("dismiss")  # a frame, so that the browser keeps those moves
        looking, checked = False, 0
        for _ in range(120):
            found, cursor = controls(visitor), game.cursor
            name = random.choice([*sorted(found.keys() & STAYING), "reload"])
            pressed = random.choice(found.get(name, [{}]))
            aiming = visitor.has("[data-action=choose][aria-keyshortcuts=Escape]")
            if name == "reload":
                visitor = visitor.reload()
            else:
                visitor.send(name, pressed.get("value", ""))
            game = visitor.game
            cancelled = aiming and visitor.has("[data-hand]") and name != "cards"
            goes_on = name in ("touch", "choose", "hint", "odds", "cards", "next", "tab-play")
            looking = name == "reveal" or (looking and goes_on and cursor == game.cursor)
            if (cancelled or not looking) and visitor.screen.name == "game":
                looking = False
                told = [each.message_for(None).args for each in game.entries]
                secret = {card for each in game.state.players for card in each.hand}
                secret -= on_show(repr(told), secret)
                assert on_show(visitor.html(), secret) == set(), (name, pressed)
                checked += len(secret)
        assert checked > 100


STAYING = {"cards", "close-cards", "reveal", "touch", "choose", "hint", "odds", "next", "back"}
STAYING |= {"rule", "close-rule", "new-line", "keep-line", "tab-play", "tab-table"}


def test_sprint_at_the_walk_stays_in_phase_3_and_is_not_replaced():
    visitor = Visitor.of_app("?game=zombies&screen=play&seed=865803&quick=true").press("end")
    game = visitor.game
    while (game.ask.round, game.ask.prompt.key) != (2, "ask-move"):
        game.answer(careful_choice(game, game.ask)[0]).end()
    assert visitor.send("dismiss").text(".passed").startswith("Ana already has a full hand")
    seen_phases = [visitor.text(".strip [aria-current]")]
    visitor.press(".controls [data-action=cards]").touch("card play sprint")
    seen_phases += [
        visitor.text(".strip [aria-current]"),
        visitor.press("next").text(".strip [aria-current]"),
    ]
    assert seen_phases == ["3 Move and fight"] * 3
    assert len(game.state.players[0].hand) == 2


def test_someone_who_watches_is_told_why_phase_2_is_jumped_over():
    visitor, jumps = Visitor.of_app("?game=zombies&screen=watch&seed=5&quick=true"), 0
    for _ in range(90):
        before = visitor.game.entry
        now = visitor.press("next").game.entry
        jumped = before is not None and (before.phase, now.phase) == ("tiles", "move")
        assert visitor.has(".passed") == jumped
        jumps += jumped
    assert jumps


def test_an_offered_item_is_said_to_be_ready_and_a_hint_fills_the_button_that_it_advises():
    seats = [{"items": ["cactus"]}, {"hand": ["falling-piano"]}]
    game = Game.situation("zombies", players=seats, bots=[None, None, "careful"], lang="en")
    game.interrupt(0, ("offer", "cactus", "table", 1))
    visitor = Visitor.of_game(game.end()).press("reveal")
    assert "already on the table" in visitor.text(".how")
    visitor = Visitor.of_game(game.answer(("give", "falling-piano", "hand")).end()).press("reveal")
    assert visitor.text(".prompt .primary") == "Yes, trade"
    assert game.hint().action == ("decline",)
    assert visitor.press("hint").text(".prompt .primary") == "No, thanks"
