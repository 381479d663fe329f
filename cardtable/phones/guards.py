"""The limits that keep one guest, or a website in a guest's browser, from harming the table."""

import socket
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    a_second: float


MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 128, 48
"""A browser opens six at once for the page's files, and they close as each file arrives."""
MESSAGES = Rate(40, 10)
CHOICES = Rate(10, 2)
"""For all that changes what the party sees of a guest, since each is saved and told to everybody."""
REACTIONS = Rate(3, 0.5)
LARGEST_BACKLOG = 1_000_000
"""The bytes that may wait for a slow reader before it is dropped."""
SECONDS_TO_JOIN = 10.0
FREE_GUESSES, SECONDS_A_GUESS = 3, 1.0


def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({"localhost", name, f"{name.partition('.')[0]}.local"})


def is_for_us(hosts: Sequence[str], origins: Sequence[str], names: Collection[str]) -> bool:
    """Another name in `Host` is a website that points its name at us; in `Origin`, one that calls us."""
    if len(hosts) != 1:
        return False
    host = hosts[0].lower()
    name, _, port = host.partition(":")
    return (
        name in names
        and (not port or port.isdecimal())
        and all(origin.lower() == f"http://{host}" for origin in origins)
    )


class Allowance:
    """How many more of something may be sent just now."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._left, self._at = rate, float(rate.at_once), now

    def spend(self, now: float) -> bool:
        self._left = min(self._rate.at_once, self._left + (now - self._at) * self._rate.a_second)
        self._at = now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed

    def refund(self) -> None:
        self._left += 1


class Guesses:
    """Spaces out the codes tried from an address that has got several wrong, on however many connections."""

    def __init__(self) -> None:
        self._wrong: Counter[str] = Counter()
        self._next: dict[str, float] = {}

    def wait(self, address: str, now: float) -> float | None:
        """Books a try, and gives the seconds until it. None if too many are booked already."""
        if self._wrong[address] < FREE_GUESSES:
            return 0.0
        turn = max(now, self._next.get(address, now)) + SECONDS_A_GUESS
        if turn - now > SECONDS_TO_JOIN / 2:
            return None
        self._next[address] = turn
        return turn - now

    def missed(self, address: str) -> None:
        self._wrong[address] += 1


class Crowd:
    """Counts the open connections."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    def admit(self, address: str) -> bool:
        """Counts it either way, so that every connection ends with `leave`."""
        self._open[address] += 1
        return self._open[address] <= MOST_FROM_ONE_ADDRESS and self._open.total() <= MOST_CONNECTIONS

    def leave(self, address: str) -> None:
        self._open -= Counter([address])
