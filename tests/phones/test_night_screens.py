"""The host's own screens at a card night, by mouse and keyboard."""

import socket
import sys
import time
from datetime import timedelta

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.games.wording import Badge
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.regulars import REGULARS
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length, Scoresheet, Terms
from cardtable.phones import addresses
from cardtable.phones.door import Door
from cardtable.phones.qr import qr_rows
from cardtable.scenes.night import hosting, invitation
from cardtable.scenes.night.page import NightPage
from cardtable.scenes.night.podium import Podium
from cardtable.scenes.night.table import NightTable
from cardtable.scenes.table.plates import plate_of
from cardtable.ui.theme import INK
from tests.phones.tables import PATIENCE, arranged, dealt, players


def taps(app, *names):
    for name in names:
        app.wait(0.6)
        app.tap(name)
    app.step()


def shown(app):
    return {widget.name for widget in app.scene.layer.widgets}


def refuses_connections(address):
    ip, port = address.split(":")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((ip, int(port)))
    return True


def test_a_whole_night_from_the_lobby_to_the_podium(window, guest):
    table = window(reduced_motion=True)
    app = table.app
    taps(app, "card night")
    assert {f"http://{table.address}", " ".join(table.code)} <= set(app.labels()) and not app.has("deal")
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    taps(app, "choose faceoff", "deal")
    for loser, next_game in ((ola, "makao"), (ola, "")):
        assert isinstance(app.scene, NightTable) and table.round.secret_deal and not app.has("hint")
        loser.send("concede")
        table.until(lambda: isinstance(app.scene, NightPage), "the score")
        taps(app, *([f"choose {next_game}", "deal"] if next_game else ["end"]))
    assert isinstance(app.scene, Podium) and "Bartek wins the night" in app.labels()
    assert [each.game for each in table.party.games] == ["faceoff", "makao"]
    address = table.address
    taps(app, "finish")
    bartek.next("closed")
    assert refuses_connections(address) and not app.store.keeps_a_night


def test_from_the_set_up_screen_to_the_table_out_and_back(window, guest):
    table = window()
    app = table.app
    taps(app, "play faceoff", "seat 2", "phone")
    assert app.router.phones is None
    taps(app, "deal")
    assert "Waiting for 1 more phone" in app.labels() and any(
        "room will see" in each for each in app.labels()
    )
    ola, address = guest(table).join(), table.address
    taps(app, "menu", "lobby")
    ola.next("closed")
    assert refuses_connections(address) and app.widget("card night").note == "Continue"
    taps(app, "card night")
    assert isinstance(app.scene, NightTable) and guest(table).join(token=ola.token).seat == 1


@pytest.mark.parametrize("days_later", [0, 7])
def test_a_new_table_or_another_days_night_asks_before_it_replaces_one(window, guest, days_later):
    table = window(dealt("faceoff", "phone,easy"))
    ola = guest(table).join()
    ola.play(ola.catch_up()["moves"][0])
    table.party.began -= timedelta(days_later)
    table.night.save()
    table.app.stage.home()
    table.app.step()
    taps(table.app, "card night") if days_later else table.app.sit(dealt("shed", "phone,easy"))
    taps(table.app, "continue")
    assert table.match.game == "faceoff" and table.member("Ola").token == ola.token


def test_the_screen_holds_the_qr_code_of_the_address(window):
    table = window(dealt("shed", "phone,easy"))
    table.app.wait(0.5)
    place = table.app.scene.layer.widgets[[each.name for each in table.app.scene.layer.widgets].index("code")]
    dark = pygame.mask.from_threshold(
        table.app.surface.subsurface(place.rect.inflate(-12, -12)), INK, (1, 1, 1, 255)
    )
    area, rows = dark.get_bounding_rects()[0].unionall(dark.get_bounding_rects()), qr_rows(table.door.url)
    step = area.width / len(rows)
    at = [int((place + 0.5) * step) for place in range(len(rows))]
    assert [[bool(dark.get_at((area.x + x, area.y + y))) for x in at] for y in at] == rows


def test_leaving_before_anybody_joins_closes_the_port_and_keeps_nothing(window):
    table = window(dealt("shed", "phone,easy"))
    address = table.address
    table.app.wait(0.6)
    table.app.key(pygame.K_ESCAPE)
    table.app.step()
    assert refuses_connections(address) and not table.app.store.keeps_a_night
    assert table.app.widget("card night").note != "Continue"


def test_the_firewall_is_explained_once_before_anything_listens(window, monkeypatch):
    monkeypatch.setattr(hosting, "FIREWALL_ASKS", True)
    monkeypatch.setattr(Door, "is_local", False)
    table = window(dealt("shed", "phone,easy"))
    assert not table.door.url and invitation.before_the_firewall_asks() in table.app.labels()
    taps(table.app, "open")
    assert table.door.url
    table.app.sit(dealt("makao", "phone,easy"))
    assert table.door.url


@pytest.mark.parametrize(("built", "program"), [(False, "Python"), (True, "Card Table")])
def test_advice_for_windows_names_what_its_prompt_names_and_public_networks(monkeypatch, built, program):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "frozen", built, raising=False)
    for advice in (invitation.before_the_firewall_asks(), invitation.after_the_firewall_asked()):
        assert program in advice and "public" in advice


def test_when_nobody_arrives_the_table_says_what_to_check(window, monkeypatch):
    ours = [addresses.Address("127.0.0.1", "wlan0"), addresses.Address("127.0.0.2", "tun0")]
    monkeypatch.setattr(addresses, "own_addresses", lambda: ours)
    monkeypatch.setattr(Door, "is_local", False)
    table = window(dealt("shed", "phone,easy"), listen=None, firewall_explained=True)
    table.app.step(26)
    assert "same Wi-Fi" in " ".join(table.app.labels())
    taps(table.app, "advice")
    assert "firewall" in " ".join(table.app.labels()) and table.app.has("127.0.0.2")


@pytest.mark.parametrize("console", [sys.__stdout__, None], ids=["console", "windowed"])
def test_a_new_address_is_shown_in_mid_game(window, guest, monkeypatch, console):
    ours = [addresses.Address("127.0.0.1", "wlan0")]
    monkeypatch.setattr(addresses, "own_addresses", lambda: ours[:])
    monkeypatch.setattr(sys, "__stdout__", console)
    table = window(dealt("shed", "phone,easy"), listen=None, firewall_explained=True)
    guest(table).join().next("view")
    table.app.wait(1)
    assert not isinstance(table.app.scene, NightPage)
    ours[:] = [addresses.Address("127.0.0.2", "wlan0")]
    table.door.look_around()
    table.app.wait(1)
    assert table.door.moved and isinstance(table.app.scene, NightPage)


def test_a_port_in_use_offers_another(window, opened):
    taken = opened(socket.create_server(("127.0.0.1", 0))).getsockname()
    table = window(dealt("shed", "phone,easy"), listen=taken)
    assert any("is in use" in text for text in table.app.labels())
    taps(table.app, "another port")
    assert f"http://{table.address}" in table.app.labels()


def test_seats_are_reordered_by_dragging_or_by_keys(window, guest):
    table = window(dealt("faceoff", "phone,phone,phone,easy"))
    app = table.app
    guest(table).join("Ola"), guest(table).join("Bartek")
    app.wait(0.6)
    app.drag(app.widget("member 1").rect.center, app.widget("member 4").rect.center)
    app.scene.layer.focus = "member 4"
    for _ in range(3):
        app.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    assert isinstance(app.scene, NightPage) and app.widget("deal").label == "Deal without them"
    taps(app, "deal")
    assert table.round.names == ["Mingus", "Bartek", "Ola"]


def test_the_host_adds_players_and_sets_the_rules(window, guest):
    table = window()
    app = table.app
    taps(app, "card night", "add", "bruno", "add", "name")
    app.type("Jan")
    app.key(pygame.K_RETURN)
    guest(table).join("Ola")
    taps(app, "choose makao", "rules", "preset polish_table", "match")
    app.choose("timer", 30)
    taps(app, "deal", "deal")
    assert [each.kind for each in table.round.players] == ["bruno", "human", "phone"]
    changes = next(each.changes for each in table.host.game.presets if each.id == "polish_table")
    assert changes.items() <= table.match.rules.options.items() and table.host.clock.seconds == 30


def test_one_press_at_the_table_allows_a_guest_back(window, guest):
    round_ = dealt("faceoff", "phone,phone")
    round_.scoresheet = Scoresheet(Terms(timer=60))
    table = window(round_)
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.close()
    table.until(lambda: table.night.guests.is_away(table.member("Ola")))
    (back := guest(table)).send("join", code=table.code, name="Ola")
    back.next("waiting")
    taps(table.app, "allow 1")
    back.next("seated")
    bartek.send("react", reaction="clap")
    table.until(lambda: {"reaction", "timer", "code"} <= shown(table.app))
    assert back.catch_up()["seat"] == 0 and not table.app.has("allow 1")


def test_the_host_lets_a_computer_play_removes_a_guest_and_stops_the_game(window, guest):
    table = window(dealt("faceoff", "phone,phone,phone"))
    app, (ola, bartek, _) = table.app, [guest(table).join(name) for name in ("Ola", "Bartek", "Iga")]
    ola.close()
    table.until(lambda: table.night.guests.is_away(table.member("Ola")))
    taps(app, "phones", "member 1", "stand in")
    table.until(lambda: table.match.moves, "the computer’s move")
    taps(app, "member 2", "remove", "remove")
    assert bartek.next("refused")["because"] == "removed"
    taps(app, "stop", "stop", "deal")
    assert table.round.names == ["Ola", "Iga"] and table.party.games == []


def test_phones_play_on_while_the_window_system_holds_the_loop(window, guest, monkeypatch):
    table = window(dealt("faceoff", "phone,phone"))
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    move, heard = ola.catch_up()["moves"][0], []

    def drag_the_window():
        ola.send("move", number=0, move=move)
        deadline = time.monotonic() + PATIENCE / 10
        while not (bartek.listen().view or {}).get("number") and time.monotonic() < deadline:
            time.sleep(0.01)
        heard.append(bartek.view["number"])

    monkeypatch.setattr(table.app.app.window, "pump", drag_the_window)
    table.app.step()
    assert heard == [1]


@pytest.mark.parametrize("game", ["shed", "please"])
def test_upcards_chosen_early_at_the_screen_stay_in_sight(window, guest, game):
    round_ = Round(Match.dealt(GAMES[game].rules(3), 1, first=0), players("phone,phone,human"))
    table = window(round_)
    app, guests = table.app, [guest(table).join(name) for name in ("Ola", "Bartek")]
    table.until(lambda: app.has("show"), "the call")
    taps(app, "show")
    shown_table = app.scene.table
    table.until(lambda: shown_table.accepting, "the question")
    for sprite in [*shown_table.hand[: 1 if game == "shed" else 3], *shown_table.piles["up2"][:1]]:
        app.wait(0.6)
        app.click(sprite.rect.move(-sprite.rect.width / 3, 0).center)

    def upcards():
        return sorted(sprite.card for sprite in shown_table.piles["up2"])

    chosen = upcards()
    assert chosen != sorted(table.match.opening.piles["up2"])
    taps(app, "ready")
    for each in (None, *guests):
        if each:
            each.catch_up()
            each.play(table.host.update(each.seat).moves[0])
        for _ in range(30):
            app.step(0.1)
            assert upcards() == chosen
    assert sorted(table.match.position().piles["up2"]) == chosen


@pytest.mark.parametrize("others", ["", ",human"], ids=["television", "somebody at the screen"])
def test_the_slow_guest_and_the_room_are_told_once_and_the_notice_covers_no_seat(window, guest, others):
    round_ = dealt("shed", "phone,phone,phone,phone" + others)
    round_.scoresheet = Scoresheet(Terms(timer=15))
    table = window(round_, reduced_motion=True)
    guests = [guest(table).join(name) for name in ("Ola", "Bartek", "Iga", "Kuba")]
    stage, slow = table.app.stage, table.match.to_act
    for seat in set(table.round.humans) - {slow}:
        table.host.connect(seat).play(0, table.host.update(seat).moves[0])
    table.app.step()
    stage.toasts.messages.clear()
    table.night.poll(15)
    assert guests[slow].next("notice")["text"] == "Your time ran out, so a computer moved for you."
    table.app.step()
    stage.draw()
    assert list(stage.toasts.messages) == [f"Time is up, so a computer moves for {table.round.names[slow]}."]
    plates = [room.plate for room in table.app.scene.table.geometry.seats.values()]
    assert stage.toasts.rect and not stage.toasts.rect.collidelistall(plates)
    notices = [sum("ran out" in text for text in each.settle().heard) for each in guests]
    assert notices == [seat == slow for seat in range(4)]


def test_all_who_were_slow_together_are_named_in_one_notice(window, guest):
    round_ = dealt("shed", "phone,phone,phone")
    round_.scoresheet = Scoresheet(Terms(timer=15))
    table = window(round_, reduced_motion=True)
    guests = [guest(table).join(name) for name in ("Ola", "Bartek", "Iga")]
    table.app.step()
    table.app.stage.toasts.messages.clear()
    table.night.poll(15)
    table.until(lambda: table.app.stage.toasts.messages, "the notice")
    [notice] = table.app.stage.toasts.messages
    assert len(table.match.turns) == 3 and all(name in notice for name in table.round.names)
    assert [sum("ran out" in text for text in each.settle().heard) for each in guests] == [1] * 3


def test_the_winner_of_a_match_heads_the_score_and_its_last_round_comes_second(window, guest):
    round_ = dealt("faceoff", "phone,phone")
    round_.scoresheet = Scoresheet(Terms(Length.ROUNDS, 1))
    table = window(round_, reduced_motion=True)
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.send("concede")
    table.until(lambda: isinstance(table.app.scene, NightPage), "the score")
    told = [each for each in table.app.labels() if "Bartek wins" in each]
    assert told == ["Bartek wins the match", "Face Off: Bartek wins"]


def test_the_television_lights_everybody_who_has_yet_to_arrange(window, guest):
    round_ = Round(Match.dealt(GAMES["shed"].rules(4), 1, first=0), players("phone,phone,phone,easy"))
    table = window(round_, reduced_motion=True)
    guests = [guest(table).join(name) for name in ("Ola", "Bartek", "Iga")]

    def lit():
        table.app.wait(3)
        board, canvas = table.app.scene.table.board, table.app.scene.canvas
        return [seat for seat in range(4) if plate_of(canvas, board, seat, Badge("")).lit]

    assert lit() == [0, 1, 2]
    guests[1].send("move", number=0, move=table.host.update(1).moves[0])
    guests[1].settle()
    assert lit() == [0, 2]


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
def test_allow_covers_no_seat_on_the_television(window, guest, size):
    table = window(dealt("shed", "phone,phone"), size=size, reduced_motion=True)
    guest(table).join("Ola").close()
    guest(table).join("Bartek")
    table.until(lambda: table.night.guests.is_away(table.member("Ola")))
    guest(table).send("join", code=table.code, name="Ola")
    for regular in list(REGULARS)[:7]:
        table.until(lambda: table.night.guests.knocks and "allow 1" in shown(table.app))
        scene = table.app.scene
        panel = next(each.rect for each in scene.layer.widgets if each.name == "knock")
        geometry = scene.table.geometry
        covered = [seat for seat, room in geometry.seats.items() if panel.colliderect(room.box)]
        assert not covered and not panel.colliderect(geometry.prompt), len(geometry.seats)
        table.night.put_aside()
        table.night.add(Player(regular, regular))
        table.night.deal()
        table.app.wait(1)


def test_phones_follow_the_tables_settings_in_mid_game(window, guest):
    piles = {"hand0": "5H 6S", "hand1": "8H 9S", "pile": "9H", "stock": "4D 4C"}
    table = window(arranged("makao", options={"catch_macao": True}, **piles), macao_call="button")
    ola = guest(table).join("Ola")
    assert ola.catch_up()["turn"]["call"]
    table.app.stage.preferences.change(macao_call="automatic")
    table.app.step()
    assert ola.settle().party["call"] and not ola.view["turn"]["call"]


def test_a_seat_that_nobody_has_named_is_called_in_each_screens_language(window, guest):
    seated = Player("Player 8", "human"), Player("Gracz 2", "human"), Player("Ola", "phone")
    table = window(Round(Match.dealt(GAMES["faceoff"].rules(3), 1, first=0), seated), language="pl")
    ola, kuba = guest(table).join("Ola", language="pl"), guest(table).join("Kuba")
    assert ola.catch_up()["prompt"]["heading"] == "Teraz gra Gracz 8"
    assert "Gracz 8" in ola.refused("move", number=0, move="draw")
    for each, names in ((ola, ["Gracz 8", "Gracz 2"]), (kuba, ["Player 8", "Player 2"])):
        assert [person["name"] for person in each.settle().party["people"][:2]] == names
    scene = table.app.scene
    assert list(map(scene.canvas.put, scene.table.names)) == ["Gracz 8", "Gracz 2", "Ola"]


def test_between_games_allow_stands_by_its_guest_and_leaves_the_invitation_clear(window, guest):
    table = window(dealt("faceoff", "phone,phone"), reduced_motion=True)
    app, ola, _ = table.app, guest(table).join("Ola"), guest(table).join("Bartek")
    ola.send("concede")
    table.until(lambda: isinstance(app.scene, NightPage), "the score")
    ola.close()
    table.until(lambda: table.night.guests.is_away(table.member("Ola")))
    guest(table).send("join", code=table.code, name="Ola")
    table.until(lambda: "allow 1" in shown(app))
    places = {widget.name: widget.rect for widget in app.scene.layer.widgets}
    assert "member 1" in places and places["allow 1"].colliderect(places["member 1"])
    taps(app, "allow 1")
    assert "The evening after 1 game" in app.labels()
