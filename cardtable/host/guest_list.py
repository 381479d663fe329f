"""Who is at the party, and how they come and go. A member's place is had only by its token or an Allow."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from secrets import compare_digest, token_hex

from cardtable.language import say
from cardtable.model.names import name_key, shown_name
from cardtable.model.party import MOST_MEMBERS, MOST_WATCHERS, Member, Party
from cardtable.model.player import PHONE, Player
from cardtable.model.portraits import CHOICES, COLOURS

MOST_WAITING = 8


class RefusedError(ValueError):
    """`because` is a word for programs, where the reason is a sentence for people."""

    def __init__(self, reason: str, because: str = "") -> None:
        super().__init__(reason)
        self.because = because


class GuestList:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.connected: set[int] = set()
        self.knocks: dict[int, str] = {}
        """The key of the device that asks to be a member who is away, by that member."""

    def is_away(self, member: Member) -> bool:
        return member.left or (member.player.on_phone and member.id not in self.connected)

    def with_token(self, token: str) -> Member | None:
        return next((each for each in self._party.members if same_secret(token, each.token)), None)

    def with_key(self, key: str) -> Member | None:
        return next((each for each in self._party.members if same_secret(key, each.key)), None)

    def named(self, name: str) -> Member | None:
        key = name_key(shown_name(name))
        return next((each for each in self._party.members if name_key(each.name) == key), None)

    def add(self, player: Player) -> Member:
        """Raises `RefusedError`. Somebody who had left gets their score back."""
        member = self.named(player.name)
        if member and not (member.left and member.player.is_human == player.is_human):
            raise _name_taken(player.name)
        if len(self._party.present) >= MOST_MEMBERS:
            raise RefusedError(say("The party is full: the limit is {limit}.", limit=MOST_MEMBERS), "full")
        if member is None:
            return self.enrol(player)
        member.dress(kind=player.kind)
        self._welcome(member)
        return member

    def enrol(self, player: Player) -> Member:
        member = Member(self._party.new_id(), player)
        self._party.members.append(member)
        self._welcome(member)
        return member

    def join(self, name: str, key: str, seated: Collection[int]) -> Member:
        """The member that a device with this key is or, while it is in `knocks`, asks to be.

        `seated` holds those who are not watchers. Raises `RefusedError`.
        """
        if member := self.with_key(key):
            return member
        member = self.named(name)
        if member and not member.expected:
            return self._knock(member, name, key)
        member = member or next(iter(self._party.expected), None)
        if member is None:
            watchers = [
                each for each in self._party.present if each.player.on_phone and each.id not in seated
            ]
            if len(watchers) >= MOST_WATCHERS:
                reason = say("No more can watch: the limit is {limit}.", limit=MOST_WATCHERS)
                raise RefusedError(reason, "full")
            member = self.add(Player(name, PHONE))
        member.player = replace(member.player, name=name, person="")
        member.token, member.key = token_hex(16), key
        return member

    def allow(self, member: Member) -> None:
        """The token is a new one, so the page that was lost cannot come back."""
        member.token, member.key = token_hex(16), self.knocks.pop(member.id)
        member.dress(kind=PHONE)
        self._welcome(member)

    def strike(self, member: Member) -> None:
        """Only somebody who has been dealt in stays on the list, for their score."""
        party = self._party
        member.left, member.ready, member.token, member.key, member.vote = True, False, "", "", ""
        self.knocks.pop(member.id, None)
        played = (each.member for game in party.games for each in game.showings)
        if member.id not in (*party.seats, *played):
            party.members.remove(member)

    def choose_look(self, member: Member, portrait: str, colour: str) -> None:
        """Raises `RefusedError`, and changes nothing."""
        if colour != member.player.colour and colour in self._colours_of_others(member):
            raise RefusedError(say("Somebody else has that colour."), "taken")
        member.dress(portrait=portrait or member.player.portrait, colour=colour or member.player.colour)

    def _knock(self, member: Member, name: str, key: str) -> Member:
        if not (member.player.is_human and self.is_away(member)):
            raise _name_taken(name)
        # The first keeps its place, or the host could allow another device than the one they meant to.
        if self.knocks.get(member.id, key) != key:
            raise RefusedError(say("Another phone is already asking to be {name}.", name=member.name), "name")
        if member.id not in self.knocks and len(self.knocks) >= MOST_WAITING:
            raise RefusedError(say("Too many are waiting for the host. Try again in a moment."), "full")
        if member.left and len(self._party.present) + len(self.knocks.keys() - {member.id}) >= MOST_MEMBERS:
            raise RefusedError(say("The party is full: the limit is {limit}.", limit=MOST_MEMBERS), "full")
        self.knocks[member.id] = key
        return member

    def _welcome(self, member: Member) -> None:
        """Gives them a face and a colour that nobody else has, while there are any."""
        member.left, player, taken = False, member.player, self._colours_of_others(member)
        if not player.colour or player.colour in taken:
            member.dress(colour=_rarest(COLOURS, taken))
        if player.is_human and not player.portrait:
            member.dress(portrait=_rarest(CHOICES, [each.player.portrait for each in self._party.present]))

    def _colours_of_others(self, member: Member) -> list[str]:
        return [each.player.colour for each in self._party.present if each is not member]


def _rarest(choices: Iterable[str], taken: Iterable[str]) -> str:
    return min(choices, key=Counter(taken).__getitem__)


def _name_taken(name: str) -> RefusedError:
    return RefusedError(say("{name} is at the table already. Choose another name.", name=name), "name")


def same_secret(given: str, kept: str) -> bool:
    return bool(kept) and given.isascii() and kept.isascii() and compare_digest(given, kept)
