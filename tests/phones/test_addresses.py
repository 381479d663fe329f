import errno
import socket
from types import SimpleNamespace

import pytest

from cardtable.phones import addresses
from cardtable.phones.addresses import Address, Listen, ranked, read_listen
from cardtable.phones.qr import qr_rows
from tests.phones.tables import dealt

HOME, VPN = Address("127.0.0.1", "wlan0"), Address("127.0.0.2", "tun0")
DEAD = Address("127.0.0.3", "Wi-Fi 2")


@pytest.fixture
def network(monkeypatch):
    """Stands loopback addresses in for the computer's own."""
    found = []
    monkeypatch.setattr(addresses, "own_addresses", lambda: found[:])
    return found


def test_real_private_addresses_come_first():
    adapters = {
        "127.0.0.1": "lo",
        "169.254.3.4": "eth1",
        "172.17.0.1": "docker0",
        "10.8.0.2": "utun3",
        "192.168.56.1": "VirtualBox Host-Only Ethernet Adapter",
        "100.70.0.1": "eth2",
        "10.0.0.5": "eth0",
        "192.168.1.20": "Intel(R) Wi-Fi 6 AX201 160MHz",
    }
    order = [each.ip for each in ranked(Address(*item) for item in adapters.items())]
    assert order == ["192.168.1.20", "10.0.0.5", "100.70.0.1", "172.17.0.1", "10.8.0.2", "192.168.56.1"]


def test_listen_is_read_as_people_type_it():
    assert read_listen(" LocalHost:80 ") == Listen("127.0.0.1", 80)
    for text in ("", "5252", "127.0.0.1", "127.0.0.1:65536", "127.0.0.1:-1", "table:1", "[::1]:1"):
        with pytest.raises(ValueError, match="Write --listen as"):
            read_listen(text)


def test_a_qr_code_is_square_and_has_its_finders():
    rows = qr_rows("http://192.168.100.200:65535/#BCDFG")
    assert len(rows) == len(rows[0]) == 29
    assert all(rows[0][:7] + rows[0][-7:] + rows[-1][:7])


def test_no_network_says_what_to_do_and_listens_once_there_is_one(host, network):
    table = host(dealt("faceoff", "phone,easy"), listen=None)
    assert "Join the same Wi-Fi" in table.door.problem and not table.door.url
    network.append(HOME)
    table.door.look_around()
    table.door.follow_the_network()
    assert table.door.url.startswith("http://127.0.0.1:") and not table.door.problem


def test_a_port_that_was_asked_for_is_not_changed_unasked(host, opened):
    port = opened(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    table = host(dealt("faceoff", "phone,easy"), listen=Listen("127.0.0.1", port))
    assert table.door.problem.startswith(f"Port {port} is in use") and table.door.port_in_use
    table.door.open(any_port=True)
    assert table.door.url and table.party.port != port


def test_a_new_table_steps_round_its_usual_port(host, network, opened, monkeypatch):
    port = opened(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    monkeypatch.setattr("cardtable.phones.door.USUAL_PORT", port)
    network.append(HOME)
    table = host(dealt("faceoff", "phone,easy"), listen=None)
    assert table.door.url and table.party.port != port


@pytest.fixture
def pretend(monkeypatch):
    """Whatever address is asked for, the table listens on 127.0.0.1. That of `DEAD` cannot be had."""

    def bound(listen):
        if listen.ip == DEAD.ip:
            raise addresses.explained(OSError(errno.EADDRNOTAVAIL, ""), listen)
        return addresses.bound(Listen(HOME.ip, 0))

    monkeypatch.setattr("cardtable.phones.server.bound", bound)


def test_another_address_keeps_those_who_came_by_the_first(host, guest, network, pretend):
    network += HOME, VPN
    table = host(dealt("faceoff", "phone,easy"), listen=None)
    first = guest(table).join("Ola")
    assert table.door.others == [VPN]
    table.door.open(VPN.ip)
    assert table.address.startswith(VPN.ip) and table.door.others == [HOME] and not table.door.moved
    first.play(first.catch_up()["moves"][0])


def test_a_dead_adapter_is_passed_over(host, network, pretend):
    network += DEAD, HOME
    assert host(listen=None).address.startswith(HOME.ip)


def test_the_code_follows_a_change_of_wifi(host, guest, network, pretend):
    network.append(HOME)
    table = host(listen=None)
    guest(table).join()
    for now, shown in (([], ""), ([VPN], VPN.ip)):
        network[:] = now
        table.door.look_around()
        table.door.follow_the_network()
        assert table.address.partition(":")[0] == shown and bool(table.door.problem) == (not now)
    assert table.door.moved


def test_an_unplugged_adapter_is_not_offered(tmp_path, monkeypatch):
    def adapter(name, ip, state):
        (tmp_path / name).mkdir()
        (tmp_path / name / "operstate").write_text(f"{state}\n")
        return SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])

    adapters = [adapter("wlan0", "192.168.1.20", "down"), adapter("eth0", "10.0.0.5", "up")]
    monkeypatch.setattr(addresses, "_LINUX_ADAPTERS", tmp_path)
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.own_addresses() == [Address("10.0.0.5", "eth0")]


@pytest.mark.parametrize(
    "vpn", ["proton0", "CloudflareWARP", "Cloudflare WARP Interface Tunnel", "wg0-mullvad"]
)
def test_a_vpn_comes_after_the_real_network(vpn):
    assert ranked([Address("10.2.0.2", vpn), Address("192.168.1.20", "eth0")])[0].adapter == "eth0"
