"""Counts the clicks of passing one laptop, and the waiting when alone, over whole games on the real screens.

python -m scripts.benchmarks.bench_pace [--games 5]

People choose as the `normal` bot does. A turn is all that one person does before another seat moves.
Deft people play a whole set with one Shift-click, and drag a card to its lane.
"""

import argparse
import os
import tempfile
from contextlib import closing
from itertools import groupby
from pathlib import Path
from statistics import mean
from time import process_time

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.card import rank_of
from cardtable.model.pile import hand_name
from cardtable.scenes.play.play import PlayScene
from tests.ui.driver import Driver
from tests.ui.players import MousePlayer
from tests.ui.seating import corner, deal

FRAME = 1 / 60


class Counting(Driver):
    clicks = 0

    def press(self, at, clicks=1):
        self.clicks += 1
        super().press(at, clicks)


class Remembering(MousePlayer):
    """Draws from the bar without looking, but only when every card in the hand has been seen."""

    def __init__(self, app, deft):
        super().__init__(app)
        self._seen, self._deft = {}, deft

    def play_cards(self, cards):
        rank = rank_of(cards[0].card)
        alike = {each for each in self.table.gestures.held if rank_of(each.card) == rank}
        if self._deft and len(cards) > 1 and set(cards) == alike:
            self.app.shift_click(corner(cards[0]))
        else:
            super().play_cards(cards)

    def play_to(self, card, pile):
        if self._deft:
            self.app.drag(corner(card), self.table.layout.targets()[pile].center)
        else:
            super().play_to(card, pile)

    def make(self, text):
        """A whole set may go down in another order than the bot's."""
        number = self.app.scene.public.number
        self.gesture(self.table.rules.read(text))
        assert self.app.scene.public.number > number, text

    def act(self):
        match, scene = self.app.round.match, self.app.scene
        view = match.view(match.to_act)
        if scene.table.accepting:
            super().act()
            # Cards that refill a hand land in it face up, before it turns down.
            self._seen[view.seat] = set(match.view(view.seat).hand)
            return
        if self.app.has("unseen move"):
            known = {*self._seen.get(view.seat, ()), *match.public_view().memory.slots[hand_name(view.seat)]}
            wanted = cardtable.make_bot(match.game, "normal", 1).choose(view)
            if known >= set(view.hand) and wanted == match.rules.write(scene.hot_seat.unseen_move.move):
                self.press("unseen move")
                return
        super().act()


def clicks_a_turn(app, game, games, *, deft):
    app.clicks = turns = 0
    for number in range(games):
        round_ = deal(app, game, ",".join(["human"] * min(4, GAMES[game].seats[-1])), number)
        Remembering(app, deft).play_to_the_end()
        turns += sum(1 for _ in groupby(turn.seat for turn in round_.match.turns))
    return app.clicks / turns


def seconds_of_waiting(app, game, opponent, number):
    """At 60 frames a second, while no move is asked for. Thinking is on the spot, and its time is added."""
    deal(app, game, f"human,{opponent}", number)
    player, waited = MousePlayer(app), 0.0
    while isinstance(app.scene, PlayScene):
        if app.scene.table.accepting:
            player.act()
        else:
            started = process_time()
            app.step(FRAME)
            waited += max(FRAME, process_time() - started)
    app.wait(1)  # The results take no input at first.
    return waited


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder, closing(Counting(Path(folder))) as app:
        app.stage.preferences.change(animation_speed="instant")
        for opponent in ("pip", "master"):
            waits = [seconds_of_waiting(app, "shed", opponent, number) for number in range(games)]
            print(f"Shed at Instant against {opponent}: {mean(waits):.1f} s, at most {max(waits):.1f} s")
        app.stage.draw = lambda: False  # Clicks need no pictures.
        for game in GAMES:
            quick, plain = (clicks_a_turn(app, game, games, deft=each) for each in (True, False))
            print(f"{game}: {quick:.2f} clicks a turn, or {plain:.2f} by plain clicks alone")


if __name__ == "__main__":
    main()
