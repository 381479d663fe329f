"""The guests at a table: who has which seat, what they ask of the host, and what each is told."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

from cardtable.host.host import Host
from cardtable.host.update import Update
from cardtable.language import Language, message_of, say
from cardtable.model.events import NOBODY
from cardtable.model.move import IllegalMove
from cardtable.model.round import Invitation
from cardtable.phones import company, protocol
from cardtable.phones.company import Look
from cardtable.phones.guards import new_code, new_token, same_secret
from cardtable.phones.offers import Json
from cardtable.phones.protocol import Join, Play, Request, Return, Speak, refusal, worded, written
from cardtable.phones.server import Letter, Link, Server
from cardtable.phones.views import Views
from cardtable.storage.store import Store


@dataclass
class _Guest:
    """A seated socket, and what it has been told."""

    link: Link
    token: str
    company: Json | None = None
    moment: object = None
    history: int | None = None


class Party:
    """It lasts for as many games as the table plays. Call it from the host's thread."""

    def __init__(self, host: Host, store: Store, look: Look) -> None:
        self._store = store
        self._guests: dict[int, _Guest] = {}
        self._letters: list[Letter] = []
        self.server = Server("", store.flush)
        self.attach(host, look)

    def attach(self, host: Host, look: Look) -> None:
        """Moves everybody on to the next game."""
        round_ = host.round
        self.invitation = round_.invitation = round_.invitation or Invitation(new_code(), 0)
        self.host, self._look, self._views = (
            host,
            look,
            Views(round_.match.rules, self._store.settings.macao_call),
        )
        self.server.code = self.invitation.code
        self.dealt = bool(round_.match.turns or round_.result) or not self.vacant
        self.rematchers: set[int] = set()
        returning, self._guests = self._guests.values(), {}
        for seat in self.seats:
            host.set_away(seat, True)
        for guest in returning:
            self._return(guest.link, guest.token)
        host.listeners.append(self._tell_everybody)
        self._tell_everybody()

    @property
    def seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.host.round.players) if player.on_phone]

    @property
    def vacant(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.invitation.tokens]

    @property
    def wants_rematch(self) -> bool:
        """Everybody who is here has asked, and there is nobody at the screen to deal it."""
        at_screen = any(player.at_screen for player in self.host.round.players)
        return bool(self.rematchers) and self.rematchers >= set(self._guests) and not at_screen

    def poll(self) -> None:
        for link, request in self.server.received():
            seat = next((seat for seat, guest in self._guests.items() if guest.link is link), None)
            if seat is not None:
                self._hear_guest(seat, link, request)
            elif request and not link.dismissed:
                self._hear_stranger(link, request)
        self._post()

    def remove(self, seat: int) -> None:
        """Frees a seat. The code changes, or whoever was removed could take it again."""
        self._dismiss(seat, say("The host has removed you from the table."), "removed")
        self.invitation.tokens.pop(seat, None)
        self.server.code = self.invitation.code = new_code()
        self.rematchers.discard(seat)
        self.host.set_away(seat, True)
        self.host.seat(seat, self.host.round.players[seat])

    def close(self) -> None:
        self._letters += [Letter(guest.link, '{"type":"closed"}') for guest in self._guests.values()]
        self._guests.clear()
        self._post()
        self.server.close()

    def _hear_stranger(self, link: Link, request: Request) -> None:
        if isinstance(request, Join):
            self._join(link, request)
        elif isinstance(request, Return):
            self._return(link, request.token)
        else:
            self._send(link, refusal(say("Join the table first.")))

    def _hear_guest(self, seat: int, link: Link, request: Request | None) -> None:
        host = self.host
        if request is None:
            del self._guests[seat]
            host.set_away(seat, True)
        elif isinstance(request, Play):
            self._play(seat, link, request)
        elif isinstance(request, Speak):
            self._guests[seat] = _Guest(link, self._guests[seat].token)
            self._tell_everybody()
        elif request == protocol.RULES:
            self._send(link, company.rules_message(host.game, self._views.rules))
        elif request == protocol.REMATCH and host.round.result:
            self.rematchers ^= {seat}
            self._tell_everybody()
        elif request == protocol.CONCEDE and self.dealt and seat in host.update(NOBODY).playing:
            host.connect(seat).concede()
        elif isinstance(request, Join | Return):
            self._send(link, refusal(say("You already have a seat.")))
        else:
            self._send(link, refusal(say("That cannot be done just now.")))

    def _join(self, link: Link, join: Join) -> None:
        vacant, names = self.vacant, self.host.round.names
        taken = {name.casefold() for seat, name in enumerate(names) if seat not in vacant}
        if not vacant:
            self._send(link, refusal(say("Every phone seat is taken. Ask the host to free one.")))
        elif join.name.casefold() in taken:
            self._send(
                link, refusal(say("{name} is at the table already. Choose another name.", name=join.name))
            )
        else:
            # Somebody whom the set-up named, or who has lost their page, gets the seat with their name.
            seat = next(
                (seat for seat in vacant if names[seat].casefold() == join.name.casefold()), vacant[0]
            )
            token = self.invitation.tokens[seat] = new_token()
            player = replace(self.host.round.players[seat], name=join.name, person="")
            self.host.seat(seat, *self._store.people.identified([player]))
            self.dealt |= not self.vacant
            self._return(link, token)

    def _return(self, link: Link, token: str) -> None:
        seat = next((seat for seat, kept in self.invitation.tokens.items() if same_secret(token, kept)), None)
        if seat is None:
            link.seated = False
            self._send(
                link, refusal(say("You have no seat at this table. Join with its code."), because="unknown")
            )
            return
        self._dismiss(seat, say("Your seat is open on another page."), "replaced")
        link.seated = True
        self._guests[seat] = _Guest(link, token)
        self._send(link, {"type": "seated", "seat": seat, "token": token})
        self.host.set_away(seat, False)
        self.host.stand_in(seat, False)
        self._tell_everybody()

    def _dismiss(self, seat: int, reason: str, because: str) -> None:
        if guest := self._guests.pop(seat, None):
            guest.link.dismissed = True
            text = written(refusal(reason, because=because), guest.link.language)
            self._letters.append(Letter(guest.link, text, last=True))

    def _play(self, seat: int, link: Link, play: Play) -> None:
        try:
            if not self.dealt:
                raise IllegalMove(say("The cards are not dealt yet."))
            if play.game not in (None, self.host.round.id):
                raise IllegalMove(say("That move was for another game."))
            self.host.connect(seat).play(play.number, play.move)
        except IllegalMove as error:
            self._send(link, refusal(message_of(error)))

    def _tell_everybody(self) -> None:
        """Sends each guest whatever differs from what it was last told."""
        if self.host.closed:
            return
        host, public, vacant = self.host, self.host.update(NOBODY), self.vacant
        news = {
            "type": "company",
            "look": {"title": host.game.title, **self._look._asdict()},
            "people": company.people(public, vacant),
            "waiting": "" if self.dealt else company.waiting_for(len(vacant)),
            "notice": "" if host.round.secret_deal else company.FIXED_DEAL,
        }
        line = company.rematch_line(public, self.rematchers)
        shared = cache(partial(self._table, public))
        for seat, guest in self._guests.items():
            own = news | {"rematch": {"asked": seat in self.rematchers, "line": line}}
            if own != guest.company:
                guest.company = own
                self._send(guest.link, own)
            update = host.connect(seat).update()
            moment = update.number, len(host.round.conceded), update.names
            if self.dealt and moment != guest.moment:
                language = guest.link.language
                # Halfway through a move, some know more of the table than an onlooker.
                table = shared(language) if update.number == public.number else self._table(update, language)
                text = written(self._views.own_part(host.round.id, update, guest.history), language, table)
                self._letters.append(Letter(guest.link, text, earned=guest.history is not None))
                guest.moment, guest.history = moment, len(update.view.history)
        self._post()

    def _table(self, update: Update, language: Language) -> Mapping[str, object]:
        return worded(self._views.public_part(update), language)

    def _send(self, link: Link, message: Json) -> None:
        self._letters.append(Letter(link, written(message, link.language)))

    def _post(self) -> None:
        if self._letters:
            self.server.post(self._letters)
            self._letters = []
