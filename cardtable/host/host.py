"""Runs one game: whose move it is, the computers, conceding, undoing and saving."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from cardtable.games.catalogue import find_game
from cardtable.games.game import Game
from cardtable.host.clock import Clock
from cardtable.host.computers import MID_MOVE, PAUSE, STAND_IN, Computers
from cardtable.host.connection import Connection
from cardtable.host.out_of_turn import OutOfTurn
from cardtable.host.steward import Steward
from cardtable.host.take_back import forgets_the_call, revealed_a_card
from cardtable.host.telling import Telling
from cardtable.host.update import Occupant, Update
from cardtable.host.worker import Worker
from cardtable.language import say
from cardtable.model.events import NOBODY
from cardtable.model.help import Help
from cardtable.model.match import Match
from cardtable.model.move import IllegalMove
from cardtable.model.names import shown_name
from cardtable.model.options import Options
from cardtable.model.player import Player
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.model.score import Score

_SKIPPED_MOVES_A_POLL = 20


def decisive_options(game: Game, match: Match) -> Options | None:
    """The options under which a drawn game could be played to a finish."""
    drawn = match.result and match.turns and match.rules.outcome(match.result, 0) is Outcome.DRAWN
    return {**match.rules.options, **game.decisive_preset.changes} if drawn and game.decisive_preset else None


class Host:
    """It alone holds the match. Call it from one thread."""

    def __init__(self, round_: Round, steward: Steward, worker: Worker, pause: float = PAUSE) -> None:
        self.round, self.steward, self.worker = round_, steward, worker
        self.game = find_game(round_.match.game)
        self.telling = Telling(round_)
        self.computers = Computers(pause)
        self.clock = Clock(round_.scoresheet.terms.timer if round_.has_phones else 0)
        chosen, round_.early = round_.early, {}
        self._out_of_turn = OutOfTurn(self.game.offers(round_.match.rules), round_.early)
        self.listeners: list[Callable[[], object]] = []
        """Each is called after every move, and after any other change to the updates."""
        self.skipping = self.closed = False
        self._away: set[int] = set()
        self._stood_in: set[int] = set()
        self._updates: dict[int, Update] = {}
        if not round_.result:
            self._moved_on()
        # Saved choices are made anew, since a file or a change of the rules may have spoilt one.
        for seat, move in chosen.items():
            with suppress(IllegalMove):
                self.play(seat, len(self.telling.match.turns), move)

    def connect(self, seat: int) -> Connection:
        """`NOBODY` connects an onlooker."""
        return _SeatConnection(self, seat)

    def poll(self, seconds: float) -> None:
        """Unless people on phones are waiting, computers move only while the table is in sight."""
        self.computers.wait(seconds, elsewhere=self.round.has_phones)
        if self.clock.tick(seconds):
            self._think()
        if self.skipping and not (self.closed or self.round.result):
            self._skip_ahead()
        elif move := self.computers.move:
            self.telling.play(move)
            self._moved_on()

    def close(self) -> None:
        self.closed = True
        self.computers.stop()
        self._tell_listeners()

    def save(self) -> None:
        self.steward.keep(self.round)

    def allows(self, help_: Help) -> bool:
        return self.round.scoresheet.terms.allow(help_) and self.steward.allows(self.round, help_)

    def update(self, observer: int) -> Update:
        if observer not in self._updates:
            round_, match = self.round, self.telling.match
            secret = round_.secret_deal and (not round_.result or self.may_go_on)
            alike = next(iter(self._updates.values()), None)
            view = match.public_view() if observer == NOBODY else match.view(observer)
            early = self._out_of_turn.held.get(observer)
            self._updates[observer] = Update(
                number=len(match.turns),
                view=self._out_of_turn.credited(view, match, round_.pressed),
                seats=alike.seats if alike else self._occupants(match),
                result=round_.result,
                score=Score(round_.scoresheet_so_far, self.game.scoring),
                deal=None if secret else match.deal,
                early_moves=() if observer == NOBODY or early else self._out_of_turn.early_moves(view),
                early=early,
                yet_to_choose=self._out_of_turn.yet_to_choose(view) if observer == NOBODY else (),
            )
        return self._updates[observer]

    @property
    def may_go_on(self) -> bool:
        """Whether a drawn game could yet be played to a finish. Until then its cards stay hidden."""
        return decisive_options(self.game, self.round.match) is not None and self.allows(Help.PLAY_ON)

    def play(self, seat: int, number: int, move: str) -> None:
        if reason := self._why_not_now(seat, number):
            raise IllegalMove(reason)
        acting = self.telling.match.to_act
        if acting is not None and seat != acting:
            self._play_out_of_turn(seat, move, acting)
            return
        forgot = forgets_the_call(self.telling.match, move)
        self.telling.play(move)
        told = self.telling.match
        self.round.take_back = not (forgot or revealed_a_card(told.rules, told.turns[-1]))
        if self._alone:
            self.telling.move_on()
        self._moved_on()

    def _play_out_of_turn(self, seat: int, move: str, acting: int) -> None:
        playing, match = seat in self.update(NOBODY).playing, self.telling.match
        if playing and self._out_of_turn.hold(match.view(seat), move):
            self.save()
            self._tell_listeners()
        elif playing and self._out_of_turn.interrupts(move):
            number = len(match.turns)
            self.telling.play(move)
            self.round.pressed[number], self.round.take_back = seat, False
            self._moved_on()
        else:
            raise IllegalMove(
                say("It is not your turn: {name} is to play.", name=self.update(NOBODY).names[acting])
            )

    def concede(self, seat: int) -> None:
        if seat in self.update(NOBODY).playing and not self.closed:
            self.round.conceded.append(seat)
            self.round.take_back = False
            self._moved_on()

    def seat(self, seat: int, player: Player) -> None:
        self.round.seat(seat, player)
        self.save()
        self._tell_listeners()

    def hand_over(self, seat: int, player: Player) -> None:
        """Somebody else takes over the seat's cards, and nothing of its score."""
        round_ = self.round
        round_.scoresheet = round_.scoresheet.seated(
            [*round_.players[:seat], player, *round_.players[seat + 1 :]]
        )
        self._out_of_turn.held.pop(seat, None)
        self.seat(seat, player)

    def set_away(self, seat: int, away: bool) -> None:
        if away != (seat in self._away):
            self._away ^= {seat}
            self._tell_listeners()

    def stand_in(self, seat: int, wanted: bool) -> None:
        """Lets a computer play for somebody who is away, or gives them their seat back."""
        if wanted != (seat in self._stood_in):
            self._stood_in ^= {seat}
            if seat == self.telling.match.to_act:
                self._think()
            self._tell_listeners()

    @property
    def undo_point(self) -> int | None:
        """How many moves remain after going back: alone, as often as one likes; in company, once."""
        round_ = self.round
        if round_.result or not (self._alone or round_.take_back):
            return None
        moves = round_.last_move_by_a_person
        return moves if moves is not None and self.allows(self._help_in_undoing(moves)) else None

    def let_stand(self) -> None:
        """The last move can no longer be taken back."""
        if self.round.take_back:
            self.round.take_back = False
            self.save()

    def undo(self) -> None:
        round_, moves = self.round, self.undo_point
        if moves is not None:
            round_.accept(self._help_in_undoing(moves))
            round_.match, round_.take_back = round_.match.rewound(moves), False
            told = len(self.telling.match.turns)
            round_.pressed = {number: seat for number, seat in round_.pressed.items() if number < told}
            self._out_of_turn.held.clear()
            self.skipping = False
            self._moved_on()

    def _help_in_undoing(self, moves: int) -> Help:
        slip = len(self.round.humans) > 1 and moves == len(self.round.match.turns) - 1
        return Help.TAKE_BACK if slip else Help.UNDO

    def skip(self) -> None:
        if not self.update(NOBODY).playing:
            self.skipping = True
            self.computers.stop()

    @property
    def _alone(self) -> bool:
        return sum(player.is_human for player in self.round.players) == 1

    def _why_not_now(self, seat: int, number: int) -> str | None:
        round_, match = self.round, self.telling.match
        if match.to_act is None or round_.result or self.closed:
            return say("The game is over.")
        if number != len(match.turns) and not self._out_of_turn.still_stands(match, seat, number):
            return say("The game has moved on since then. Look again, then choose your move.")
        if seat in round_.conceded:
            return say("You have conceded this game.")
        return None

    def _moved_on(self) -> None:
        self.save()
        self._think()
        self._tell_listeners()
        seat, held = self.telling.match.to_act, self._out_of_turn.held
        if seat is not None and seat in held and not self.round.result:
            self.telling.play(held.pop(seat))
            self._moved_on()

    def _think(self) -> None:
        self.computers.stop()
        round_, told = self.round, self.telling.match
        seat = None if round_.result or self.skipping or self.closed else told.to_act
        own_turn = seat in round_.humans and seat not in self._stood_in
        if self.clock.seconds:
            sharing, held = self._out_of_turn.may_choose(told.public_view()), self._out_of_turn.held
            self.clock.follow(
                seat, len(told.turns) - told.mid_move, sharing, timed=own_turn and seat not in held
            )
        if seat is not None and (self.clock.ran_out or not own_turn):
            player = round_.players[seat]
            level = STAND_IN if player.is_human else player.kind
            for_show = self.telling.only_for_show
            view = (told if for_show else round_.match).view(seat)
            job = None if for_show else self.steward.reply(round_, self.worker)
            self.computers.expect(
                seat,
                job or self.worker.move(view, level, player.seed),
                pauses=0 if own_turn else MID_MOVE if told.mid_move else 1,
                holding_back=not told.mid_move and self._out_of_turn.invites_interruption(round_),
            )

    def _skip_ahead(self) -> None:
        from cardtable.games.bots import Computer

        round_, match = self.round, self.round.match
        for _ in range(_SKIPPED_MOVES_A_POLL):
            if (seat := match.to_act) is not None and not round_.result:
                computer = Computer(match.game, STAND_IN, round_.players[seat].seed)
                match.play(computer.choose(match.view(seat)))
                self._tell_listeners()
        self.save()

    def _tell_listeners(self) -> None:
        self._updates.clear()
        for listener in list(self.listeners):
            listener()

    def _occupants(self, match: Match) -> tuple[Occupant, ...]:
        round_, seen = self.round, 0
        last_moves: dict[int, range] = {}
        for number, turn in enumerate(match.turns):
            start = last_moves[turn.seat].start if turn.finishes_a_move and turn.seat in last_moves else seen
            seen += len(turn.told)
            if number not in round_.pressed:
                last_moves[turn.seat] = range(start, seen)
        over = round_.result is not None
        return tuple(
            Occupant(
                # A computer's seed would let a guest try hands until one explained its moves.
                player=replace(player, name=shown_name(player.name), seed=0),
                conceded=seat in round_.conceded,
                away=seat in self._away,
                stood_in=seat in self._stood_in,
                last_move=last_moves.get(seat, range(0)),
                outcome=round_.outcome(seat) if over else None,
            )
            for seat, player in enumerate(round_.players)
        )


@dataclass(frozen=True)
class _SeatConnection:
    _host: Host
    _seat: int

    def update(self) -> Update:
        return self._host.update(self._seat)

    def play(self, number: int, move: str) -> None:
        self._host.play(self._seat, number, move)

    def concede(self) -> None:
        self._host.concede(self._seat)
