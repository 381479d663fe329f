"""A click belongs to the decision that was on screen when it began."""

from tests.ui.seating import arrange, corner, hand, moves_of, settle, sprite, tap_card

STOCK = "8D 8H TD 7C 6C 5C 9C 9D TH QH"


def burst(app, at, clicks):
    """Each click waits for the table to ask again, which is when a stray one would do harm."""
    for number in range(1, clicks + 1):
        app.press(at, number)
        app.release(at)
        settle(app)


def test_five_quick_clicks_on_the_stock_draw_one_card(app):
    round_ = arrange(app, "makao", hand0="9H 6D", hand1="QC QD TC 8C", stock=STOCK, pile="7S")
    burst(app, app.scene.table.layout.deck_pose.centre, 5)
    assert moves_of(round_) == ["draw"]
    assert len(hand(app).split()) == 3


def test_clicks_on_the_stock_take_a_penalty_once_and_no_free_card(app):
    round_ = arrange(app, "makao", "human,normal", hand0="2S 6D 9H", hand1="2C 5D 5H", stock=STOCK, pile="7S")
    tap_card(app, "2S")
    settle(app)
    assert app.scene.table.board.state.attack == 4
    burst(app, app.scene.table.layout.deck_pose.centre, 3)
    assert moves_of(round_) == ["play 2S", "draw"]
    assert len(hand(app).split()) == 2 + 4


def test_a_triple_click_while_cards_fly_makes_one_move_and_loses_no_card(app):
    round_ = arrange(app, "shed", hand0="9S TC KD", hand1="AC AD", stock=STOCK, pile="7S 2S")
    app.click(corner(sprite(app, "TC")), times=3)
    settle(app)
    assert moves_of(round_) == ["play TC"]
    shown = {name: len(pile) for name, pile in app.scene.table.piles.items()}
    assert shown == {name: len(pile) for name, pile in round_.match.view(0).piles.items()}


def test_a_fresh_click_during_an_animation_only_finishes_it(app):
    round_ = arrange(app, "shed", hand0="9S TC KD", hand1="AC AD", pile="7S 2S")
    tap_card(app, "TC")
    assert app.scene.table.busy
    tap_card(app, "KD")
    assert not app.scene.table.busy
    assert moves_of(round_) == ["play TC"]


def test_a_press_held_over_a_change_of_turn_does_nothing(app):
    round_ = arrange(app, "shed", hand0="3S 9D KD KH", hand1="4C 4D 5S", pile="")
    tap_card(app, "3S")
    app.scene.table.finish()
    at = corner(sprite(app, "9D"))
    app.press(at)
    settle(app)
    app.release(at)
    assert moves_of(round_) == ["play 3S"]
