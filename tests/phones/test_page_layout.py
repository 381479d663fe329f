"""A full table fits the smallest phones either way up, in every game and language, by measuring the page."""

import random

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.card import card_text
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.round import Round
from tests.phones.tables import arranged, dealt
from tests.phones.toolbox import serious_findings

SMALLEST = ((320, 454), (568, 320))
LARGER = ((360, 560), (390, 750), (844, 390), (1280, 720))
BUSIEST = {
    "shed": {"chance": True, "skip": "9", "reverse": "4"},
    "makao": {"jokers": True, "catch_macao": True, "play_drawn": True},
}
LONGEST_LOOK = 200


def assert_fits(user, sizes=SMALLEST):
    for width, height in sizes:
        user.page.set_viewport_size({"width": width, "height": height})
        assert user.misfits() == [], (width, height, user.table.match.game, len(user.table.match.moves))
        if user.has("[data-screen=table]") and not user.has("#sheet[open]"):
            assert user.reachable() == len(user.hand())


def full_table(game):
    seats = GAMES[game].seats[-1]
    options = GAMES[game].rules_for(seats, BUSIEST.get(game, {})).options
    return dealt(game, "phone,phone" + ",human" * (seats - 2), **options)


def at_its_busiest(round_):
    """The round, played on to where its badges say the most."""
    match, rules = round_.match, round_.match.rules
    bot, wording = cardtable.make_bot(match.game, "normal", 1), GAMES[match.game].offers(rules).wording
    letters = []
    while match.to_act is not None and len(letters) < LONGEST_LOOK:
        state = rules.masked(match.public_view())
        marks = [badge for seat in range(match.seats) for badge in wording.seat_badges(state, seat)]
        letters.append(sum(len(badge.text) for badge in (*wording.badges(state), *marks)))
        match.play(bot.choose(match.view(match.to_act)))
    return Round(match.rewound(max(range(len(letters)), key=lambda n: (letters[n], n))), round_.players)


def test_every_game_and_the_jokers_questions_fit_in_both_languages(host, phone):
    """The change from one game to the next takes the pages from eight seats to two."""
    table = host(full_table("shed"))
    guests = {"Małgorzata": "pl", "Bartłomiej": "en", "Aleksandra": "pl"}
    *players, watcher = (
        phone(table, language=language, clumsy=False).open().join(name) for name, language in guests.items()
    )
    for game in sorted(GAMES, key=lambda game: GAMES[game].seats[-1]):
        for round_, looking in (
            (full_table(game), players),
            (at_its_busiest(full_table(game)), [*players, watcher]),
        ):
            table.sit(round_)
            for user in looking:
                user.catch_up()
                assert_fits(user)

    piles = {"hand0": "XR 2C 7C", "hand1": "XB 3C 8C", "pile": "9H", "stock": "4D 4S"}
    table.sit(arranged("makao", "phone,phone", {"jokers": True}, **piles))
    for user in players:
        user.catch_up()
        user.page.locator("[data-card^=X]").press("Enter")
        assert_fits(user)
        user.tap("#sheet button:has([data-icon=heart])")
        assert user.page.locator("#sheet .choices .card").count() == 13
        assert_fits(user)
        table.host.connect(user.seat).play(user.seat, "draw")


def test_forty_cards_at_a_table_of_eight_can_each_be_hit(host, phone, tools):
    cards = [card_text(card) for card in STANDARD_DECK * 2]
    random.Random(1).shuffle(cards)
    dealt_to_each = {"hand": 1, "up": 3, "down": 3}
    counts = {f"{kind}{seat}": count for seat in range(8) for kind, count in dealt_to_each.items()}
    piles = {
        name: " ".join(cards.pop() for _ in range(n))
        for name, n in (counts | {"hand0": 40, "pile": 3}).items()
    }
    user = phone(host(arranged("shed", "phone" + ",human" * 7, {"decks": 2}, **piles)), language="pl")
    user.open().wait_for("#join")
    assert_fits(user)
    user.join().wait_for("#hand button")
    assert len(user.hand()) == 40
    assert_fits(user, SMALLEST + LARGER)
    assert serious_findings(user.page) == []
    for sheet in ("rules", "menu", "react"):
        user.tap(f"#{sheet}")
        user.wait_for("#sheet .body *")
        assert_fits(user)
        assert serious_findings(user.page) == []
        user.page.keyboard.press("Escape")

    hands = {f"hand{seat}": piles[f"hand{seat}"] for seat in range(8)}
    options = {"decks": 2, "catch_macao": True}
    user.table.sit(
        arranged("makao", "phone" + ",human" * 7, options, **hands, pile=piles["pile"], stock=piles["up0"])
    )
    user.catch_up()
    assert user.has("#do-catch")
    assert_fits(user)
