"""The party's phones: which socket is whose, and what each asks for."""

from collections import deque
from secrets import token_hex
from time import monotonic
from weakref import WeakKeyDictionary

from cardtable.host.guest_list import RefusedError
from cardtable.language import message_of, say
from cardtable.model.events import NOBODY
from cardtable.model.move import IllegalMove
from cardtable.model.party import Member
from cardtable.modes.night.night import Night
from cardtable.phones import guards, news, protocol
from cardtable.phones.protocol import (
    Concede,
    Join,
    Play,
    Profile,
    React,
    Rematch,
    Request,
    Return,
    Sit,
    Speak,
    Vote,
    refusal,
)
from cardtable.phones.server import Link, Server
from cardtable.phones.telling import Dressing, Telling

_NOT_NOW = say("That cannot be done just now.")
_OTHER_GAME = say("That move was for another game.")
_RATES = {
    React: (guards.REACTIONS, say("That is enough reactions for a moment.")),
    **dict.fromkeys(
        (Profile, Vote, Sit, Rematch), (guards.CHOICES, say("That was too many changes at once."))
    ),
}


class Guests:
    """Call it from the host's thread."""

    def __init__(self, night: Night, dressing: Dressing) -> None:
        self.night = night
        self.server = Server(night.party.code, night.store.flush)
        self.reactions: deque[tuple[Member, str]] = deque(maxlen=guards.MESSAGES.at_once)
        """For the screen to take and show."""
        self._telling = Telling(night, self.server, dressing)
        self._members: dict[Link, Member] = {}
        self._knocking: dict[Link, str] = {}
        self._last_moves: WeakKeyDictionary[Member, Play] = WeakKeyDictionary()
        self._allowances: WeakKeyDictionary[Member, dict[guards.Rate, guards.Allowance]] = WeakKeyDictionary()
        self._hearing = False
        self._followed = night.changes
        night.listeners.append(self._follow)

    def poll(self) -> None:
        for link, request in self.server.received():
            # A request may change several things, and nobody is told of the states between them.
            self._hearing = True
            try:
                if request is None:
                    self._lose(link)
                elif not link.dismissed:
                    self._hear(link, request)
            except (RefusedError, IllegalMove) as error:
                because = error.because if isinstance(error, RefusedError) else ""
                self._telling.send(link, refusal(message_of(error), request.kind if request else "", because))
            self._hearing = False
            self._follow()
        if self._followed != self.night.changes:
            self._follow()

    def close(self) -> None:
        for link in (*self._members, *self._knocking):
            self._telling.send(link, {"type": "closed"})
        self._telling.close()
        self.server.close()

    def _follow(self) -> None:
        """Brings the sockets into line with the party, which the host may have changed."""
        if self._hearing:
            return
        guests, self.server.code, self._hearing = self.night.guests, self.night.party.code, True
        for link, member in list(self._members.items()):
            if member.left:
                self._dismiss(link, say("The host has removed you from the table."), "removed")
        for link, key in list(self._knocking.items()):
            if allowed := guests.with_key(key):
                self._admit(link, allowed)
            elif key not in guests.knocks.values():
                self._dismiss(link, say("The host has not let you take that seat."), "denied")
        self._hearing, self._followed = False, self.night.changes
        self._telling.tell()

    def _hear(self, link: Link, request: Request) -> None:
        member = self._members.get(link)
        if isinstance(request, Join | Return):
            self._join(link, request, member)
        elif member:
            self._ration(member, request)
            self._grant(link, member, request)
        elif not isinstance(request, Speak):
            raise RefusedError(say("Join the table first."))

    def _join(self, link: Link, request: Join | Return, already: Member | None) -> None:
        guests = self.night.guests
        if isinstance(request, Return):
            member = guests.with_token(request.token)
        else:
            member = guests.with_key(request.key) or (already and guests.named(request.name))
        if already and member is not already:
            raise RefusedError(say("You already have a seat."))
        if member:
            self._admit(link, member)
        elif isinstance(request, Return):
            raise RefusedError(say("You have no seat at this table. Join with its code."), "unknown")
        else:
            self._join_by_name(link, request)

    def _join_by_name(self, link: Link, join: Join) -> None:
        guests = self.night.guests
        key = join.key or self._knocking.get(link) or token_hex(16)
        member = self.night.join(join.name, key)
        for other, its_key in list(self._knocking.items()):
            if its_key == key and other is not link:
                self._knocking.pop(other)
                self._dismiss(other, say("Your seat is open on another page."), "replaced")
        if guests.with_key(key) is None:
            self._stop_knocking(link, but=key)
            self._knocking[link], link.welcome = key, True
            self._telling.send(link, {"type": "waiting", "text": say("Waiting for the host")})
            return
        self._stop_knocking(link)
        self._admit(link, member)
        self.night.choose_look(member, join.profile.portrait)
        self.night.choose_look(member, colour=join.profile.colour)

    def _admit(self, link: Link, member: Member) -> None:
        """The newest connection wins."""
        for other, its_member in list(self._members.items()):
            if its_member is member and other is not link:
                self._dismiss(other, say("Your seat is open on another page."), "replaced")
        self._stop_knocking(link)
        self._members[link], link.welcome = member, True
        self._telling.begin(link, member)
        self.night.set_connected(member, True)

    def _stop_knocking(self, link: Link, but: str = "") -> None:
        """A socket asks for one place at a time, and only while it is open."""
        key = self._knocking.pop(link, but)
        for asked, its_key in list(self.night.guests.knocks.items()):
            if its_key == key != but:
                self.night.deny(self.night.party.member(asked))

    def _lose(self, link: Link) -> None:
        self._stop_knocking(link)
        self._telling.end(link)
        if member := self._members.pop(link, None):
            self.night.set_connected(member, False)

    def _dismiss(self, link: Link, reason: str, because: str) -> None:
        link.dismissed = True
        self._members.pop(link, None)
        self._knocking.pop(link, None)
        self._telling.end(link)
        self._telling.send(link, refusal(reason, because=because), last=True)

    def _ration(self, member: Member, request: Request) -> None:
        """By member, so that a new socket brings no new allowance."""
        if limit := _RATES.get(type(request)):
            (rate, reason), now = limit, monotonic()
            if (
                not self._allowances.setdefault(member, {})
                .setdefault(rate, guards.Allowance(rate, now))
                .spend(now)
            ):
                raise RefusedError(reason, "rate")

    def _grant(self, link: Link, member: Member, request: Request) -> None:
        night = self.night
        match request:
            case Play():
                self._play(member, request)
            case Concede(game):
                self._concede(member, game)
            case Rematch(game, ready) if self._is_current(game):
                night.set_ready(member, ready)
            case Profile(portrait, colour):
                night.choose_look(member, portrait, colour)
            case Vote(ballot, choice):
                night.vote(member, ballot, choice)
            case Sit(playing):
                night.set_playing(member, playing)
            case React(reaction):
                self.reactions.append((member, reaction))
                seat = night.seat_of(member)
                self._telling.announce(
                    {"type": "reaction", "id": member.id, "seat": seat, "reaction": reaction}
                )
            case Speak():
                self._telling.begin(link, member, greet=False)
            case protocol.RULES:
                self._telling.send(link, news.rules_message(night))
            case protocol.LEAVE:
                self._dismiss(link, say("You have left the party."), "left")
                night.leave(member)

    def _is_current(self, game: str) -> bool:
        round_ = self.night.party.round
        return not game or (round_ is not None and game == round_.id)

    def _play(self, member: Member, play: Play) -> None:
        host, seat = self.night.host, self.night.seat_of(member)
        if host is None:
            raise RefusedError(say("The cards are not dealt yet."))
        meant = Play(play.number, play.move, play.game or host.round.id)
        if meant == self._last_moves.get(member):
            raise RefusedError(say("That move has been made already."), "repeated")
        if not self._is_current(play.game):
            raise RefusedError(_OTHER_GAME, "stale")
        if seat is None:
            raise RefusedError(say("You are watching."))
        host.connect(seat).play(play.number, play.move)
        self._last_moves[member] = meant

    def _concede(self, member: Member, game: str) -> None:
        host, seat = self.night.host, self.night.seat_of(member)
        if not self._is_current(game):
            raise RefusedError(_OTHER_GAME, "stale")
        if host is None or seat is None:
            raise RefusedError(_NOT_NOW)
        if seat in host.update(NOBODY).playing:
            host.connect(seat).concede()
        elif seat not in host.round.conceded:
            raise RefusedError(_NOT_NOW)
