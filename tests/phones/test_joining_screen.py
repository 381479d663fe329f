import socket

import pygame
import pytest

from cardtable.phones import addresses
from cardtable.phones.door import Door
from cardtable.phones.qr import qr_rows
from cardtable.scenes.phones import hosting
from cardtable.scenes.phones.joining import JoiningPage
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.results.results import Results
from cardtable.ui.theme import INK
from tests.phones.tables import dealt


def test_from_the_set_up_screen_to_the_table_and_out(window, guest):
    table = window()
    app = table.app
    for name in ("play faceoff", "seat 2", "phone"):
        app.tap(name)
    assert app.router.phones is None
    app.tap("deal")
    assert {f"http://{table.address}", " ".join(table.code), "Waiting for 1 more phone"} <= set(app.labels())
    ola, (ip, port) = guest(table).join(), table.address.split(":")
    assert isinstance(app.scene, PlayScene) and table.round.secret_deal
    app.stage.home()
    ola.next("closed")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((ip, int(port)))


def test_the_screen_holds_the_qr_code_of_the_address(window):
    table = window(dealt("shed", "phone,easy"))
    table.app.wait(0.5)
    left = table.app.surface.subsurface((40, 110, 330, 300))
    dark = pygame.mask.from_threshold(left, INK, (1, 1, 1, 255))
    area, rows = dark.get_bounding_rects()[0].unionall(dark.get_bounding_rects()), qr_rows(table.door.url)
    step = area.width / len(rows)
    at = [int((place + 0.5) * step) for place in range(len(rows))]
    assert [[bool(dark.get_at((area.x + x, area.y + y))) for x in at] for y in at] == rows


def test_leaving_before_anybody_joins_stops_listening(window):
    table = window(dealt("shed", "phone,easy"))
    table.app.key(pygame.K_ESCAPE)
    assert table.app.router.phones is table.app.router.host is None


def test_the_firewall_is_explained_once_before_anything_listens(window, monkeypatch):
    monkeypatch.setattr(hosting, "FIREWALL_ASKS", True)
    monkeypatch.setattr(Door, "is_local", False)
    table = window(dealt("shed", "phone,easy"))
    assert not table.door.url and any("firewall" in text for text in table.app.labels())
    table.app.tap("open")
    assert table.door.url
    table.app.sit(dealt("makao", "phone,easy"))
    assert table.door.url


def test_when_nobody_arrives_the_table_says_what_to_check(window, monkeypatch):
    ours = [addresses.Address("127.0.0.1", "wlan0"), addresses.Address("127.0.0.2", "tun0")]
    monkeypatch.setattr(addresses, "own_addresses", lambda: ours)
    monkeypatch.setattr(Door, "is_local", False)
    table = window(dealt("shed", "phone,easy"), listen=None, firewall_explained=True)
    table.app.wait(26)
    advice = " ".join(table.app.labels())
    assert "same Wi-Fi" in advice and "firewall" in advice and table.app.has("127.0.0.2")


def test_a_port_in_use_offers_another(window, opened):
    taken = opened(socket.create_server(("127.0.0.1", 0))).getsockname()
    table = window(dealt("shed", "phone,easy"), listen=taken)
    assert any("is in use" in text for text in table.app.labels())
    table.app.tap("another port")
    assert f"http://{table.address}" in table.app.labels()


def test_the_host_removes_a_guest_and_lets_a_computer_play_under_the_page(window, guest):
    table = window(dealt("faceoff", "phone,phone"))
    app, ola, _ = table.app, guest(table).join("Ola"), guest(table).join("Bartek")
    app.wait(1)
    for name in ("phones", "remove 0", "remove"):
        app.tap(name)
    assert ola.next("refused")["because"] == "removed"
    app.tap("stand in 0")
    table.until(lambda: table.match.moves, "the computer’s move")
    assert isinstance(app.scene, JoiningPage)


def test_a_rematch_is_dealt_when_every_phone_has_asked(window, guest):
    table = window(dealt("faceoff", "phone,phone"))
    ola, bartek, first = guest(table).join("Ola"), guest(table).join("Bartek"), table.round
    ola.send("concede")
    ola.send("rematch")
    table.until(lambda: bartek.listen().company and "Ola" in bartek.company["rematch"]["line"])
    assert table.round is first
    bartek.send("rematch")
    table.until(lambda: table.round is not first, "the rematch")
    assert ola.catch_up()["places"] is None and table.round.names == ["Ola", "Bartek"]
    assert table.party.host.update(0).score.totals == (0, 1) and table.round.secret_deal


def test_phones_follow_a_rematch_and_a_change_of_rules_from_the_screen(window, guest):
    table = window(dealt("faceoff", "human,phone"))
    app, ola = table.app, guest(table).join()
    for way_on in (["rematch"], ["change", "deal"]):
        ola.send("concede")
        table.until(lambda: isinstance(app.scene, Results), "the results")
        app.wait(1)
        for name in way_on:
            app.tap(name)
            app.step()
        ola = guest(table).join(token=ola.token)
        assert ola.catch_up()["places"] is None and table.round.names[1] == "Ola"
