"""The simulators of self-play play the real games, and read them as the masters do."""

import ctypes
import sys
from collections import Counter, deque
from random import Random
from shutil import which

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.games.makao import features as makao
from cardtable.games.shed import features as shed
from cardtable.games.shed.moves import CHANCE, FLIP, PASS, PICKUP, UP
from cardtable.model.card import rank_of
from cardtable.model.deck import Dealer
from cardtable.model.match import Match
from cardtable.model.move import NO_CHOICE, PLAY
from cardtable.model.pile import hand_name
from scripts.training.simulator import facts
from scripts.training.simulator.library import Habits, Layers, compiler, simulator
from scripts.training.tables import random_table

needs_a_compiler = pytest.mark.skipif(
    sys.platform != "linux" or not which(compiler()), reason="needs Linux and a C++ compiler"
)

WIDTHS, GAMES_TRIED = (16, 16, 3), 24
CARELESS = Habits(plain_seats=1, straying=0.25)


class Makao:
    games, inputs, facts = ("makao",), makao.INPUTS, staticmethod(facts.of_makao)

    @staticmethod
    def told(move):
        last, call = move.cards[-1] if move.cards else 0, -1 if move.choice == NO_CHOICE else move.choice
        return last, move.declared or last, call, *sorted(move.cards)

    @staticmethod
    def preference(_match, move):
        return move.announced

    @staticmethod
    def outcome(master, _match, state, move):
        return master.foresee(state, move)[0][0]


class Shed:
    games, inputs, facts = ("shed", "please"), shed.INPUTS, staticmethod(facts.of_shed)

    @staticmethod
    def told(move):
        verbs = UP, PLAY, FLIP, PICKUP.verb, CHANCE.verb, PASS.verb
        return verbs.index(move.verb), *sorted(map(rank_of, move.cards))

    @staticmethod
    def preference(match, move):
        """The simulator parts with cards that all have seen before those that are secret."""
        slots = match.public_view().memory.slots
        seen = Counter(slots[hand_name(match.to_act)] + slots[f"up{match.to_act}"])
        return (seen & Counter(move.cards)).total()

    @staticmethod
    def outcome(master, match, state, move):
        after, piles = state.copy(), match.still().piles
        if move.verb == FLIP:
            after.downs[state.to_act][0] = piles[f"down{state.to_act}"][0]
        elif move == CHANCE:
            after.stock[-1] = piles["stock"][-1]
        master.rules.apply(after, move, list.sort)
        return after


def replay(game, rules, story, monkeypatch):
    lines = [(what, tuple(map(int, numbers))) for what, *numbers in map(str.split, story.splitlines())]
    shuffles = deque(numbers for what, numbers in lines if what == "shuffle")

    def shuffle(_dealer, cards):
        assert sorted(cards) == sorted(shuffles[0])
        cards[:] = shuffles.popleft()

    monkeypatch.setattr(Dealer, "shuffle", shuffle)
    match, master, offered = Match.dealt(rules, 0), GAMES[rules.game].make_tactics(rules).master(), []
    for what, numbers in lines:
        if what == "could":
            offered.append(numbers)
        elif what == "move":
            view = match.view(match.to_act)
            state = rules.masked(view)
            fitting = [move for move in rules.legal(state) if game.told(move) == numbers]
            move = max(fitting, key=lambda move: game.preference(match, move))
            after = game.outcome(master, match, state, move)
            moves = sorted(map(game.told, master.moves(state)))
            # Of several ways to go out, either may pick any.
            assert sorted(offered) == moves or (after.places[view.seat] and len(offered) == len(moves) == 1)
            match.play(rules.write(move))
            offered.clear()
        elif what == "position":
            assert sorted(numbers) == sorted(master.reader(view)(after, view.seat))
    assert lines[-1] == ("places", match.still().places)


@needs_a_compiler
@pytest.mark.parametrize("game", [Makao, Shed])
def test_its_games_replay_on_the_real_rules_with_the_same_choices_and_inputs(game, monkeypatch):
    library, rng = simulator(game.games[0], game.inputs, WIDTHS), Random(1)
    zeros = (ctypes.c_float * (WIDTHS[0] * (game.inputs.count + 1)))()
    layers = Layers(*[ctypes.addressof(zeros)] * 3)
    for seed in range(GAMES_TRIED):
        rules = random_table(game.games, rng, free_share=0.7)
        story = library.story_of_a_game(game.facts(rules), seed, layers, CARELESS).decode()
        replay(game, rules, story, monkeypatch)
