"""Sends each phone whatever differs from what it was last told. Every card that one hears of passes here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from cardtable.host.host import Host
from cardtable.host.update import Update
from cardtable.language import Language
from cardtable.model.events import NOBODY
from cardtable.model.party import Member
from cardtable.modes.chatter import Chatter
from cardtable.modes.night import wording
from cardtable.modes.night.night import Night
from cardtable.phones import news
from cardtable.phones.news import Look
from cardtable.phones.offers import Json
from cardtable.phones.protocol import worded, written
from cardtable.phones.server import Letter, Link, Server
from cardtable.phones.views import Views

Dressing = Callable[[], Look]


@dataclass
class _Told:
    member: Member
    seat: int | None = NOBODY
    """`NOBODY` until it has been told one, or that it has none."""
    party: str = ""
    changes: int = -1
    game: object = None
    moment: object = None
    history: int | None = None
    choosing: Sequence[int] = ()


class Telling:
    def __init__(self, night: Night, server: Server, dressing: Dressing) -> None:
        self._night, self._server, self._dressing = night, server, dressing
        self._told: dict[Link, _Told] = {}
        self._letters: list[Letter] = []
        self._host: Host | None = None

    def begin(self, link: Link, member: Member, *, greet: bool = True) -> None:
        """The socket is told everything afresh."""
        self._told[link] = _Told(member, NOBODY if greet else self._told[link].seat)

    def end(self, link: Link) -> None:
        self._told.pop(link, None)

    def send(self, link: Link, message: Json, *, last: bool = False) -> None:
        self._letters.append(Letter(link, written(message, link.language), last))

    def announce(self, message: Json) -> None:
        for link in self._told:
            self.send(link, message)

    def close(self) -> None:
        self._told.clear()
        self._post()

    def tell(self) -> None:
        host = self._night.host
        if host and host is not self._host:
            self._views = Views(host.round.match.rules)
            self._chatter = Chatter(host.update(NOBODY))
            self._missed = 0
            host.listeners.append(self.tell)
        self._host = host
        self._tell_of_the_party()
        if host and not host.closed:
            self._tell_of_the_game(host)
        self._post()

    def _tell_of_the_party(self) -> None:
        night = self._night
        common = cache(lambda: news.for_everybody(night, self._dressing()))
        in_language = cache(lambda language: worded(common(), language))
        seats = {member: seat for seat, member in enumerate(night.seats)}
        for link, told in self._told.items():
            member = told.member
            if (seat := seats.get(member.id)) != told.seat:
                told.seat = seat
                self.send(link, {"type": "seated", "seat": seat, "token": member.token, "id": member.id})
            if told.changes == night.changes:
                continue
            told.changes = night.changes
            text = written(news.for_member(night, member), link.language, in_language(link.language))
            if text != told.party:
                told.party = text
                self._letters.append(Letter(link, text))

    def _tell_of_the_game(self, host: Host) -> None:
        public, game, look = host.update(NOBODY), host.round.id, self._dressing()
        choosing = tuple(public.choosing)

        @cache
        def table(language: Language) -> Mapping[str, object]:
            return worded(self._views.public_part(public), language)

        @cache
        def view(observer: int, since: int | None, language: Language) -> str:
            return written(
                self._views.own_part(game, host.update(observer), since, look.calling),
                language,
                table(language),
            )

        for link, told in self._told.items():
            observer = NOBODY if told.seat is None else told.seat
            update = host.update(observer)
            if (whose := (game, observer, update.names)) != told.game:
                told.game, told.moment, told.history, told.choosing = whose, None, None, ()
            moment = update.number, update.early, len(host.round.conceded), host.clock.seat, look.calling
            if moment != told.moment:
                text = view(observer, told.history, link.language)
                self._letters.append(Letter(link, text, earned=told.history is not None))
                told.moment, told.history = moment, len(update.view.history)
                if host.clock.seconds:
                    self.send(link, _timer(host, update))
            # Not in a view, since a client may take each view for a call to move.
            if choosing != told.choosing:
                told.choosing = choosing
                self.send(link, {"type": "choosing", "seats": choosing})
            if told.seat in host.clock.missed[self._missed :]:
                self.send(link, {"type": "notice", "text": wording.TOO_SLOW})
        self._missed = len(host.clock.missed)
        if (saying := self._chatter.hear(public)) and look.table_talk:
            self.announce({"type": "talk", "seat": saying.seat, "text": saying.words})

    def _post(self) -> None:
        if self._letters:
            self._server.post(self._letters)
            self._letters = []


def _timer(host: Host, update: Update) -> Json:
    clock = host.clock
    return {
        "type": "timer",
        "game": host.round.id,
        "number": update.number,
        "seats": [] if clock.seat is None else [clock.seat],
        "seconds": clock.seconds,
        "left": round(clock.left),
    }
