"""What one guest can get wrong, while the game goes on for the others."""

import gzip
import socket
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardtable.phones import guards, server
from cardtable.phones.files import sources
from cardtable.phones.protocol import LARGEST_MESSAGE


def get(table, path, **headers):
    connection = HTTPConnection(table.address, timeout=60)
    connection.request(
        "GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


@pytest.fixture
def pair(table, guest):
    """The guest whose turn it is, and the other. Afterwards the first must still be able to play."""
    first, second = guest(table).join("Ola"), guest(table).join("Bartek")
    assert first.catch_up()["to_act"] == first.seat and second.catch_up()["moves"] == []
    yield first, second
    assert table.match.moves == []
    first.play(first.view["moves"][0])
    assert first.catch_up()["number"] == 1


def test_the_page_is_served_under_a_policy_and_can_be_kept(table):
    status, headers, body = get(table, "/?from=camera")
    assert status == 200 and body.startswith(b"<!doctype html>")
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert gzip.decompress(get(table, "/", Accept_Encoding="gzip, br")[2]) == body
    assert get(table, "/", If_None_Match=headers["ETag"])[::2] == (304, b"")


def test_every_listed_file_arrives_whole(table):
    for path, read in sources().items():
        assert get(table, path)[::2] == (200, read())


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/types.d.ts", "/cards/", "//", "/a\\b"]
)
def test_nothing_else_is_served(table, path):
    assert get(table, path)[0] == 404


def test_another_site_is_turned_away(table, guest):
    assert get(table, "/", Host="elsewhere.test")[0] == 403
    assert get(table, "/", Host=f"{table.address}; script-src *")[0] == 403
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            guest(table, origin=origin)
    assert guest(table, origin=f"http://{table.address}").join().seat == 0


def test_malformed_messages_are_refused(pair):
    for data in ("{", "null", b"\x00", '{"type": "move"}'):
        pair[1].socket.send(data)
        assert pair[1].next("refused")["reason"]


def test_moves_that_cannot_be_made_are_refused(pair):
    first, second = pair
    move = first.view["moves"][0]
    assert "not your turn" in second.refused("move", number=0, move=move)
    assert "moved on" in first.refused("move", number=1, move=move)
    assert "another game" in first.refused("move", number=0, move=move, game="last night")
    for nonsense in ("", "play", "play ZZ", "{name}", "play \ud800", "draw 5C", "play XR"):
        assert first.refused("move", number=0, move=nonsense)
    assert "already have a seat" in first.refused("join", token=second.token)
    assert "cannot be done" in first.refused("rematch")


def test_a_stranger_can_do_and_see_nothing(table, guest, pair):
    stranger = guest(table)
    assert "Join the table first" in stranger.refused("move", number=0, move=pair[0].view["moves"][0])
    assert "no seat" in stranger.refused("join", token="ż")
    assert "Join the table first" in stranger.refused("react", reaction="wow")
    assert len(stranger.heard) == 3


def test_an_oversized_message_closes_the_socket(pair):
    pair[1].socket.send(" " * (LARGEST_MESSAGE + 1))
    pair[1].await_close()
    assert pair[1].socket.close_code == 1009


def test_a_flood_is_refused_and_closed(pair):
    with suppress(ConnectionClosed):
        while not pair[1].listen().closed:
            pair[1].send("ping")
    pair[1].await_close()
    assert pair[1].heard.count('{"type":"pong"}') >= guards.MESSAGES.at_once - 1
    assert "too many messages" in pair[1].heard[-1]


def test_a_flood_of_pings_is_closed_like_any_other(pair):
    with suppress(ConnectionClosed):
        for _ in range(10 * guards.MESSAGES.at_once):
            pair[1].socket.ping()
    pair[1].await_close()


def test_a_connection_that_says_nothing_is_closed_as_soon_as_one_that_takes_no_seat(
    table, opened, monkeypatch
):
    monkeypatch.setattr(guards, "SECONDS_TO_JOIN", 0.05)
    ip, port = table.address.split(":")
    assert opened(socket.create_connection((ip, int(port)), 10)).recv(1) == b""


@pytest.mark.parametrize(("method", "status"), [("HEAD", b" 200 "), ("POST", b" 405 ")])
def test_only_get_is_answered_with_a_body(table, opened, method, status):
    ip, port = table.address.split(":")
    connection = opened(socket.create_connection((ip, int(port)), 60))
    connection.sendall(f"{method} / HTTP/1.1\r\nHost: {table.address}\r\n\r\n".encode())
    head, body = opened(connection.makefile("rb")).read().split(b"\r\n\r\n", 1)
    assert status in head and body == b""


def test_the_allowance_fills_up_again():
    allowance = guards.Allowance(guards.MESSAGES, 0)
    assert all(allowance.spend(0) for _ in range(guards.MESSAGES.at_once))
    assert all(allowance.spend(0.001 + step / guards.MESSAGES.a_second) for step in range(1, 500))
    assert [allowance.spend(10_000) for _ in range(100)].count(True) == guards.MESSAGES.at_once


def test_a_wrong_code_says_what_to_do_and_the_right_one_still_works(table, guest, monkeypatch):
    monkeypatch.setattr(guards, "SECONDS_A_GUESS", 0.01)
    visitor = guest(table)
    for _ in range(guards.FREE_GUESSES + 1):
        assert "Type the one on the table" in visitor.refused("join", code="AAAAA", name="Ola")
    assert "zły kod" in visitor.refused("join", code="AAAAA", name="Ola", language="pl")
    assert visitor.join().seat == 0


def test_guessing_is_slowed_down_for_that_address_alone():
    guesses = guards.Guesses()
    for _ in range(guards.FREE_GUESSES):
        assert guesses.wait("one", 0) == 0
        guesses.missed("one")
    assert [guesses.wait("one", 0) for _ in range(7)] == [1, 2, 3, 4, 5, None, None]
    assert guesses.wait("other", 0) == 0


def test_connections_beyond_the_limit_are_closed(table, guest, pair, opened, monkeypatch):
    monkeypatch.setattr(guards, "MOST_FROM_ONE_ADDRESS", 3)
    third = guest(table)
    ip, port = table.address.split(":")
    assert opened(socket.create_connection((ip, int(port)), 60)).recv(1) == b""
    assert third.refused("rules")


def test_a_socket_that_takes_no_seat_is_closed(table, guest, pair, monkeypatch):
    monkeypatch.setattr(guards, "SECONDS_TO_JOIN", 0.05)
    guest(table).await_close()


def test_a_phone_that_falls_silent_is_away(table, guest, monkeypatch):
    monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 0.3)
    sleeper = guest(table, max_queue=1).join()
    # A client whose messages go unread stops reading its socket, and so answers no pings.
    for _ in range(4):
        sleeper.send("ping")
    table.until(lambda: table.night.guests.is_away(table.member("Ola")), "the seat to be away")


def test_a_slow_reader_is_dropped(table, guest, monkeypatch):
    monkeypatch.setattr(guards, "MESSAGES", guards.Rate(10**6, 10))
    monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 1000)
    monkeypatch.setattr("cardtable.phones.news.rules_message", lambda *_: {"type": "x" * 500_000})
    slow, other = guest(table, max_queue=1).join(), guest(table).join("Bartek")
    other.catch_up()
    with suppress(ConnectionClosed):
        for _ in range(40):
            slow.send("rules")
    table.until(lambda: other.listen().party["people"][0]["missing"], "the seat to be away")
