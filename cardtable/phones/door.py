"""Where a table listens: the address that guests are given, or the reason why there is none."""

from cardtable.language import message_of, say
from cardtable.phones import addresses
from cardtable.phones.addresses import (
    EVERY_ADDRESS,
    USUAL_PORT,
    Address,
    CannotListenError,
    Listen,
    PortInUseError,
)
from cardtable.phones.party import Party

NO_NETWORK = say("This computer is on no network. Join the same Wi-Fi as the phones, then try again.")


class Door:
    def __init__(self, party: Party, asked: Listen | None) -> None:
        self._party, self._asked = party, asked
        self._open: dict[str, int] = {}
        self._shown = ""
        self.problem = ""
        self.port_in_use = False
        self.moved = False
        """Whether seated phones knew the table at another address, and so cannot find their way back."""
        self.addresses: list[Address] = []
        self._look_around()

    @property
    def address(self) -> str:
        """What a guest types. Empty until the table listens."""
        return f"{self._shown}:{self._party.invitation.port}" if self._shown else ""

    @property
    def url(self) -> str:
        return self.address and f"http://{self.address}/#{self._party.invitation.code}"

    @property
    def is_local(self) -> bool:
        """Whether only this computer can reach it, so that no firewall will ask."""
        return Address(self._first_choice() or EVERY_ADDRESS).is_loopback

    @property
    def others(self) -> list[Address]:
        """The addresses to try when nobody arrives. One given on the command line is the only one."""
        fixed = self._asked and self._asked.ip != EVERY_ADDRESS
        return [] if fixed else [each for each in self.addresses if each.ip != self._shown]

    def open(self, ip: str = "", *, any_port: bool = False) -> None:
        """Listens on `ip`, or on the likeliest address. Guests who came in by another stay."""
        self._look_around()
        invitation, wanted = self._party.invitation, ip or self._first_choice()
        everywhere = EVERY_ADDRESS in (wanted, *self._open)
        shown = next((each.ip for each in self.addresses), "") if wanted == EVERY_ADDRESS else wanted
        self.problem, self.port_in_use = "" if shown else NO_NETWORK, False
        if not shown:
            return
        ip = EVERY_ADDRESS if everywhere else wanted
        try:
            self._open[ip] = self._open.get(ip) or self._listen(ip, any_port)
        except CannotListenError as error:
            self.problem, self.port_in_use = message_of(error), isinstance(error, PortInUseError)
            return
        known_as = invitation.address, invitation.port
        self.moved |= bool(invitation.tokens) and not self._shown and known_as != (ip, self._open[ip])
        self._shown, invitation.address, invitation.port = shown, ip, self._open[ip]
        self._party.host.save()

    def _listen(self, ip: str, any_port: bool) -> int:
        """A port that was asked for, or that phones will come back to, is never changed unasked."""
        server = self._party.server
        port = (self._asked and self._asked.port) or self._party.invitation.port
        if any_port or port or self._asked:
            return server.listen(Listen(ip, 0 if any_port else port))
        try:
            return server.listen(Listen(ip, USUAL_PORT))
        except PortInUseError:
            return server.listen(Listen(ip, 0))

    def _look_around(self) -> None:
        self.addresses = addresses.own_addresses()

    def _first_choice(self) -> str:
        if self._asked:
            return self._asked.ip
        ours, before = [each.ip for each in self.addresses], self._party.invitation.address
        if before and (before in (*ours, EVERY_ADDRESS) or Address(before).is_loopback):
            return before
        return ours[0] if ours else ""
