"""Runs a card night: deals each game to whoever is here, and keeps the evening's score."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardtable.games.catalogue import find_game
from cardtable.games.game import Game
from cardtable.host.computers import PAUSE
from cardtable.host.guest_list import GuestList, RefusedError
from cardtable.host.host import Host
from cardtable.host.worker import Worker
from cardtable.language import Language, say
from cardtable.model.help import Help
from cardtable.model.options import resolve_options
from cardtable.model.party import Ballot, Member, Party, Phase, Plan
from cardtable.model.player import Player
from cardtable.model.round import Round, fresh_seed
from cardtable.model.rules import Rules
from cardtable.model.score import Score
from cardtable.model.scoresheet import Length, Scoresheet
from cardtable.modes.mode import Mode
from cardtable.modes.night import facts, voting
from cardtable.modes.night.beginning import new_code
from cardtable.storage.nights import keep_night
from cardtable.storage.records import ONLY
from cardtable.storage.saves import PARTY
from cardtable.storage.store import Store


class Night:
    """Every change is saved, and then told to the listeners. A guest's wishes may raise `RefusedError`."""

    def __init__(self, party: Party, store: Store, worker: Worker, pause: float = PAUSE) -> None:
        self.party, self.store, self._worker, self._pause = party, store, worker, pause
        self.guests = GuestList(party)
        self.host: Host | None = None
        """Of the game on the table, or of the last one if that was played to its end."""
        self.listeners: list[Callable[[], object]] = []
        self.changes = 0
        self._ended = False
        round_ = party.round
        if round_ and (party.phase is Phase.PLAYING or (round_.result and party.phase is Phase.BETWEEN)):
            self._sit(round_)
            # An end is saved before it is filed, and a kill may have come between.
            if round_.result and not store.finished.holds(round_.id):
                self._file(round_)
        self.changed()

    @property
    def game(self) -> Game:
        """The next one."""
        return find_game(self.party.plan.game)

    @property
    def next_rules(self) -> Rules[Any]:
        game = self.game
        return game.rules_for(max(game.seats[0], len(self.lineup())), self.party.plan.options)

    @property
    def playing(self) -> bool:
        return self.party.phase is Phase.PLAYING

    @property
    def match_so_far(self) -> Scoresheet | None:
        """The match that the next deal would be another round of."""
        round_, plan = self.party.round, self.party.plan
        if round_ is None or round_.match.game != plan.game:
            return None
        scoresheet, scoring = round_.scoresheet_so_far, self.game.scoring
        going_on = replace(scoresheet, terms=plan.terms)
        over = Score(scoresheet, scoring).over or Score(going_on, scoring).over
        return going_on if scoresheet.rounds and not over else None

    def lineup(self, *, with_expected: bool = False) -> list[Member]:
        """Who gets a seat at the next deal. Nobody loses theirs in the middle of a match with an end."""
        keeping = self.match_so_far is not None and self.party.plan.terms.length is not Length.ENDLESS
        return self.party.lineup(self.game.seats[-1], with_expected=with_expected, keeping_seats=keeping)

    @property
    def seats(self) -> list[int]:
        """The member in each seat of the game on the table or, until the first, of the coming one."""
        if self.party.phase is Phase.GATHERING:
            return [member.id for member in self.lineup(with_expected=True)]
        return self.party.seats

    def seat_of(self, member: Member) -> int | None:
        seats = self.seats
        return seats.index(member.id) if member.id in seats else None

    @property
    def can_deal(self) -> bool:
        lineup = self.lineup()
        return len(lineup) in self.game.seats and any(member.player.is_human for member in lineup)

    # The games

    def plan(self, plan: Plan) -> None:
        party = self.party
        if _in_full(plan) != _in_full(party.plan):
            party.earlier_plans[party.plan.game] = party.plan
            party.plan = plan
            for member in party.members:
                member.ready = False
            if party.phase is Phase.GATHERING:
                party.round, party.seats = None, []
        party.ballot = None
        self.changed()

    def choose_game(self, game: str) -> None:
        party = self.party
        table = party.plan.terms
        usual = Plan(game, terms=replace(table, length=Length.ENDLESS))
        plan = party.plan if game == party.plan.game else party.earlier_plans.get(game, usual)
        # The host's switch and timer are the table's, and not one game's.
        self.plan(replace(plan, terms=replace(plan.terms, browsing=table.browsing, timer=table.timer)))

    def deal(self) -> None:
        party, lineup = self.party, self.lineup()
        if self.playing or not self.can_deal:
            return
        for member in lineup:
            self._identify(member)
        round_ = self.next_round()
        for member in party.members:
            member.watched = 0 if member in lineup else member.watched + 1
            member.ready = False
        party.round, party.seats, party.plan = (
            round_,
            [member.id for member in lineup],
            replace(party.plan, deal=None),
        )
        party.phase, party.ballot = Phase.PLAYING, None
        self._sit(round_)
        self.changed()

    def put_aside(self) -> None:
        """Stops a game before its end. It counts for nothing."""
        if self.playing:
            self.party.phase = Phase.BETWEEN
            self.close()
            self.changed()

    def show_podium(self, shown: bool = True) -> None:
        self.party.phase, self.party.ballot = Phase.PODIUM if shown else Phase.BETWEEN, None
        self.changed()

    def end(self) -> None:
        """For good: its code and tokens lead nowhere after this."""
        self.close()
        self.listeners.clear()
        self._ended = True
        self.store.shelf(PARTY).pop(ONLY, None)

    def poll(self, seconds: float) -> None:
        if self.host:
            self.host.poll(seconds)

    def close(self) -> None:
        host, self.host = self.host, None
        if host:
            host.close()

    # Coming and going

    def add(self, player: Player) -> None:
        self.guests.add(player)
        self.changed()

    def join(self, name: str, key: str) -> Member:
        """The member that the device is, unless `guests.knocks` says that it waits for the host."""
        party, awaited = self.party, self.party.expected
        member = self.guests.join(name, key, self.seats)
        self._reseat(member)
        if party.phase is Phase.GATHERING and party.round and awaited == [member] and self.can_deal:
            self.deal()
        self.changed()
        return member

    def allow(self, member: Member) -> None:
        if member.id in self.guests.knocks:
            self.guests.allow(member)
            self._reseat(member)
            self.changed()

    def deny(self, member: Member) -> None:
        if self.guests.knocks.pop(member.id, None) is not None:
            self.changed()

    def set_connected(self, member: Member, connected: bool) -> None:
        if connected == (member.id in self.guests.connected):
            return
        if connected:
            self.guests.connected.add(member.id)
            self.guests.knocks.pop(member.id, None)
        else:
            self.guests.connected.discard(member.id)
        self._show_presence(member)
        self.changed()

    def leave(self, member: Member) -> None:
        """It is no concession. A computer finishes the hand, unless nobody is left to care."""
        party = self.party
        if member.left:
            return
        if party.phase is Phase.GATHERING:
            party.seats = []  # Nobody has been dealt in yet.
        self.guests.connected.discard(member.id)
        self.guests.strike(member)
        self._show_presence(member)
        seated = map(party.member, party.seats)
        if self.playing and not any(each.player.is_human and not each.left for each in seated):
            self.put_aside()
        self._go_on()

    def remove(self, member: Member) -> None:
        """The code changes, or whoever was removed could come straight back."""
        if member.token:
            self.party.code = new_code()
        self.leave(member)

    def stand_in(self, member: Member, wanted: bool) -> None:
        if self.host and (seat := self.seat_of(member)) is not None and self.guests.is_away(member):
            self.host.stand_in(seat, wanted or member.left)
            self.changed()

    def hand_over(self, seat: int, member: Member) -> None:
        """A watcher takes over the hand of somebody who has left, and none of their results."""
        free = self.playing and self.party.member(self.party.seats[seat]).left
        if self.host and free and self.seat_of(member) is None and not member.left:
            self._identify(member)
            self.party.seats[seat], member.watched = member.id, 0
            self.host.hand_over(seat, member.player)
            self._show_presence(member)
            self.changed()

    def move_to(self, member: Member, other: Member) -> None:
        """Puts `member` in the place of `other`, from the next deal on."""
        members = self.party.members
        if member in members and other in members:
            members.insert(members.index(other), members.pop(members.index(member)))
            self.changed()

    # What a guest wishes

    def choose_look(self, member: Member, portrait: str = "", colour: str = "") -> None:
        self.guests.choose_look(member, portrait, colour)
        self._reseat(member)
        self.changed()

    def set_playing(self, member: Member, playing: bool) -> None:
        member.playing = playing
        self._go_on()

    def set_ready(self, member: Member, ready: bool) -> None:
        if self.party.phase is not Phase.BETWEEN:
            raise RefusedError(say("That cannot be done just now."))
        member.ready = ready
        self._go_on()

    def open_ballot(self, game: str = "") -> None:
        for member in self.party.members:
            member.vote, member.ready = "", False
        self.party.ballot = Ballot(self.party.new_id(), game)
        self.changed()

    def vote(self, member: Member, ballot: int, chosen: str) -> None:
        if self.party.ballot is None or self.party.ballot.id != ballot:
            raise RefusedError(say("That vote is over."), "stale")
        if chosen not in (each.id for each in voting.choices(self.party)):
            raise RefusedError(say("That is not one of the choices."))
        member.vote = chosen
        self._go_on()

    def close_ballot(self) -> None:
        party, winner = self.party, voting.winner(self.party)
        if winner and party.ballot and party.ballot.game:
            self.plan(replace(party.plan, options=winner.options))
        else:
            self.choose_game(winner.id if winner else party.plan.game)

    # Keeping

    def changed(self) -> None:
        self.changes += 1
        self.save()
        for listener in list(self.listeners):
            listener()

    def save(self) -> None:
        if not self._ended:
            self.store.shelf(PARTY)[ONLY] = self.party

    def keep(self, round_: Round) -> None:
        party = self.party
        party.round = round_
        if ended := round_.result and self.playing:
            party.games.append(facts.played(round_, party.seats))
            party.phase = Phase.BETWEEN
            self.changes += 1  # Nobody is told until the host has finished the move.
        self.save()
        if ended:
            self._file(round_)

    def _file(self, round_: Round) -> None:
        self.store.finished.add(round_)
        keep_night(self.store, self.party)

    def _go_on(self) -> None:
        """Closes a vote that everybody has cast, or deals a game that everybody is ready for."""
        party = self.party
        voters = [member for member in party.present if member.token]
        people = [member for member in self.lineup() if member.player.is_human]
        if party.ballot and all(member.vote for member in voters):
            self.close_ballot()
        elif (
            party.phase is Phase.BETWEEN
            and not party.ballot
            and self.can_deal
            and all(member.ready for member in people)
        ):
            self.deal()
        else:
            self.changed()

    def _identify(self, member: Member) -> None:
        [member.player] = self.store.people.identified([member.player])

    def next_round(self) -> Round:
        party, players = self.party, [member.player for member in self.lineup()]
        prepared = party.round if party.phase is Phase.GATHERING else None
        if prepared and len(prepared.players) == len(players):
            return Round(
                prepared.match,
                tuple(players),
                prepared.id,
                scoresheet=_carried(prepared, players),
                secret_deal=prepared.secret_deal,
            )
        deal = party.plan.deal
        players = [replace(player, seed=fresh_seed() if deal is None else deal) for player in players]
        rules, scoresheet = self.next_rules, self.match_so_far
        first = None if scoresheet or not party.games else len(party.games) % len(players)
        # Whoever watches this game may sit in the next, so the deal is a secret even without a phone in it.
        return Round.dealt(
            rules, players, scoresheet or Scoresheet(party.plan.terms), deal, first, secret=True
        )

    def _sit(self, round_: Round) -> None:
        self.close()
        if round_.result:
            self._file(round_)  # A kill may have come between the last save and the filing.
        self.mode = NightGame(self, find_game(round_.match.game))
        self.host = Host(round_, self.mode, self._worker, self._pause)
        for member in map(self.party.member, self.party.seats):
            self._show_presence(member)

    def _show_presence(self, member: Member) -> None:
        if self.host and (seat := self.seat_of(member)) is not None:
            away = self.guests.is_away(member)
            self.host.set_away(seat, away)
            if member.left or not away:
                self.host.stand_in(seat, member.left)

    def _reseat(self, member: Member) -> None:
        """The table shows a member's new name or look. Their seed stays the game's."""
        if self.host and self.playing and (seat := self.seat_of(member)) is not None:
            self._identify(member)
            player = replace(member.player, seed=self.host.round.players[seat].seed)
            if player != self.host.round.players[seat]:
                self.host.seat(seat, player)


def _in_full(plan: Plan) -> Plan:
    return replace(plan, options=dict(resolve_options(find_game(plan.game).options, plan.options)))


def _carried(prepared: Round, players: list[Player]) -> Scoresheet:
    scoresheet = prepared.scoresheet
    return (scoresheet if scoresheet.rounds else Scoresheet(scoresheet.terms)).seated(players)


class NightGame(Mode):
    """One game of a card night."""

    def __init__(self, night: Night, game: Game) -> None:
        super().__init__(night.store, game)
        self.night = night

    def deal(self, language: Language) -> Round:
        return self.night.next_round()

    def allows(self, round_: Round, help_: Help) -> bool:
        """A phone cannot be given hints, nor be made to forget a move."""
        return help_ is Help.BROWSE

    def keep(self, round_: Round) -> None:
        self.night.keep(round_)
