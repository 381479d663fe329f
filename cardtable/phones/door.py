"""Where a table listens: the address that guests are given, or the reason why there is none."""

from cardtable.language import message_of, say
from cardtable.modes.night.night import Night
from cardtable.phones import addresses
from cardtable.phones.addresses import (
    EVERY_ADDRESS,
    USUAL_PORT,
    Address,
    CannotListenError,
    Listen,
    PortInUseError,
)
from cardtable.phones.server import Server

NO_NETWORK = say("This computer is on no network. Join the same Wi-Fi as the phones, then try again.")


class Door:
    def __init__(self, night: Night, server: Server, asked: Listen | None) -> None:
        self._night, self._party, self._server, self._asked = night, night.party, server, asked
        self._open: dict[str, int] = {}
        self._shown = ""
        self._tried_among: list[Address] | None = None
        self.problem = ""
        self.port_in_use = False
        self.moved = False
        """Whether guests knew the table at another address, and so cannot find their way back."""
        self.addresses: list[Address] = []
        self.look_around()

    @property
    def address(self) -> str:
        """What a guest types. Empty until the table listens."""
        return f"{self._shown}:{self._party.port}" if self._shown else ""

    @property
    def url(self) -> str:
        return self.address and f"http://{self.address}/#{self._party.code}"

    @property
    def is_local(self) -> bool:
        """Whether only this computer can reach it, so that no firewall will ask."""
        return Address(next(iter(self._choices()), EVERY_ADDRESS)).is_loopback

    @property
    def others(self) -> list[Address]:
        """The addresses to try when nobody arrives. One given on the command line is the only one."""
        return [] if self._fixed else [each for each in self.addresses if each.ip != self._shown]

    @property
    def _fixed(self) -> bool:
        return self._asked is not None and self._asked.ip != EVERY_ADDRESS

    def look_around(self) -> None:
        """Slow on some systems, and safe on any thread."""
        self.addresses = addresses.own_addresses()

    def follow_the_network(self) -> None:
        """Moves to another address when the one on show has gone, or when there is one at last."""
        if self._tried_among in (None, self.addresses) or self._fixed:
            return
        self._tried_among = self.addresses
        if self._shown not in (each.ip for each in self.addresses):
            self._shown = ""
            self.open()

    def open(self, ip: str = "", *, any_port: bool = False) -> None:
        """Listens on `ip`, or on the likeliest address that is alive. Guests who came in by another stay."""
        self.look_around()
        self._tried_among = self.addresses
        self.problem, self.port_in_use = NO_NETWORK, False
        for wanted in [ip] if ip else self._choices():
            try:
                self._open_on(wanted, any_port)
            except CannotListenError as error:
                self.problem, self.port_in_use = message_of(error), isinstance(error, PortInUseError)
            if self.port_in_use or not self.problem:
                break
        self._night.changed()

    def _open_on(self, wanted: str, any_port: bool) -> None:
        party = self._party
        shown = next((each.ip for each in self.addresses), "") if wanted == EVERY_ADDRESS else wanted
        if not shown:
            return
        ip = EVERY_ADDRESS if EVERY_ADDRESS in self._open else wanted
        port = self._open[ip] = self._open.get(ip) or self._listen(ip, any_port)
        known = any(member.token for member in party.members)
        self.moved |= known and not self._shown and (party.address, party.port) != (shown, port)
        self._shown, party.address, party.port, self.problem = shown, shown, port, ""

    def _listen(self, ip: str, any_port: bool) -> int:
        """A port that was asked for, or that phones will come back to, is never changed unasked."""
        port = (self._asked and self._asked.port) or self._party.port
        if any_port or port or self._asked:
            return self._server.listen(Listen(ip, 0 if any_port else port))
        try:
            return self._server.listen(Listen(ip, USUAL_PORT))
        except PortInUseError:
            return self._server.listen(Listen(ip, 0))

    def _choices(self) -> list[str]:
        if self._asked:
            return [self._asked.ip]
        ours, before = [each.ip for each in self.addresses], self._party.address
        still_ours = before in ours or (before and Address(before).is_loopback and not self._open)
        return list(dict.fromkeys([before, *ours] if still_ours else ours))
