"""This computer's addresses, likeliest first, and the socket that listens on one."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import ifaddr

from cardtable.language import say

USUAL_PORT = 5252
EVERY_ADDRESS = "0.0.0.0"

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|cni|u?tun|tap|wg|zt|ppp|ipsec|awdl)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|wireguard|wintun|zerotier|hamachi|anyconnect|nordlynx"
    r"|proton|cloudflare|warp|mullvad|surfshark|windscribe|fortinet|pangp|juniper|loopback|bluetooth",
    re.IGNORECASE,
)
_LINUX_ADAPTERS = Path("/sys/class/net")
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Address(NamedTuple):
    ip: str
    adapter: str = ""

    @property
    def is_loopback(self) -> bool:
        return IPv4Address(self.ip).is_loopback


class Listen(NamedTuple):
    """Where to listen. Port 0 is any free one."""

    ip: str
    port: int


class CannotListenError(OSError):
    """Its words say what to do about it."""


class PortInUseError(CannotListenError):
    pass


def own_addresses() -> list[Address]:
    return ranked(
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not _is_unplugged(adapter.name)
    )


def _is_unplugged(adapter: str) -> bool:
    """On Linux such an adapter keeps its address. Windows refuses to listen on it, and macOS drops it."""
    try:
        return (_LINUX_ADAPTERS / adapter / "operstate").read_bytes().strip() in (b"down", b"lowerlayerdown")
    except OSError:
        return False


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Those that a phone might reach: real adapters before VPNs and virtual machines, private ones first."""

    def doubt(address: Address) -> tuple[bool, ...]:
        ip, adapter = IPv4Address(address.ip), address.adapter
        return bool(_VIRTUAL.search(adapter)), not ip.is_private, not _WIRELESS.search(adapter)

    def reachable(address: Address) -> bool:
        ip = IPv4Address(address.ip)
        return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)

    return sorted(filter(reachable, addresses), key=doubt)


def read_listen(text: str) -> Listen:
    """Reads ADDRESS:PORT as typed on a command line."""
    name, _, port = text.strip().lower().rpartition(":")
    try:
        listen = Listen(str(IPv4Address("127.0.0.1" if name == "localhost" else name)), int(port))
    except ValueError:
        listen = None
    if listen is None or not 0 <= listen.port <= 0xFFFF:
        raise ValueError(
            say(
                "Write --listen as an IPv4 address and a port up to 65535, such as {example}, not {text!r}.",
                example=f"192.168.1.20:{USUAL_PORT}",
                text=text,
            )
        )
    return listen


def bound(listen: Listen) -> socket.socket:
    """A socket that holds the port but does not listen yet. Raises `CannotListenError`."""
    door = socket.socket()
    try:
        # So that a restart gets its port back at once. Windows does that anyway, and would share the port.
        if os.name != "nt":
            door.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        door.bind(listen)
    except OSError as error:
        door.close()
        raise explained(error, listen) from error
    return door


def explained(error: OSError, listen: Listen) -> CannotListenError:
    if error.errno in (errno.EADDRINUSE, errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES)):
        return PortInUseError(
            say(
                "Port {port} is in use or reserved. Close the program that has it, or use another port.",
                port=listen.port,
            )
        )
    if error.errno == errno.EADDRNOTAVAIL:
        return CannotListenError(
            say(
                "{address} is not this computer's address. Join that network, or use another address.",
                address=listen.ip,
            )
        )
    return CannotListenError(
        say(
            "The table cannot listen on {address}: {cause}. Check the network and try again.",
            address=listen.ip,
            cause=error.strerror,
        )
    )
