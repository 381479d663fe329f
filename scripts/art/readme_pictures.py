"""Plays the real application and saves the README's screenshots and animation in `docs/pictures/`.

pip install -e ".[art,check]"    (the phones need Chromium too)
python -m scripts.art.readme_pictures
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

import cardtable
from cardtable.model.match import Match
from cardtable.model.player import PHONE, Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from tests.phones.browser import Phone, chromium
from tests.phones.tables import WindowTable
from tests.ui.driver import Driver
from tests.ui.seating import corner, settle, sprite, tap_card

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SIZE, FILM_SIZE, TELEVISION = (1280, 800), (800, 600), (1920, 1200)
PHONE_SIZE = 380, 760
FILM_FRAME = 0.05
RIVALS = ("lulu", "otis", "mei")
GUESTS = {0: "Ola", 2: "Bartek"}


@contextmanager
def application(size: tuple[int, int]) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), size)) as app:
        yield app


def picture(app: Driver) -> Image.Image:
    surface = app.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save(app: Driver, name: str) -> None:
    app.wait(1)
    picture(app).save(FOLDER / f"{name}.webp", quality=90, method=6)


def seated(match: Match) -> Round:
    regulars = (Player(kind.capitalize(), kind, portrait=kind) for kind in RIVALS[: match.seats - 1])
    return Round(match, (Player("Ola", portrait="fox"), *regulars))


def played(game: str, seats: int, deal: int, moves: int, level: str = "normal") -> Round:
    """A game at the first seat's next turn after so many moves, or at its end."""
    match, bot = cardtable.new_match(game, seats, deal), cardtable.make_bot(game, level, 1)
    while match.to_act is not None and (len(match.turns) < moves or match.to_act != 0):
        match.play(bot.choose(match.view(match.to_act)))
    return seated(match)


def screenshots(app: Driver) -> None:
    save(app, "lobby")
    for page, taps in (("club", ["club"]), ("house-rules", ["play shed", "house rules", "preset pub"])):
        for name in taps:
            app.tap(name)
        app.move((0, 0))
        save(app, page)
        app.stage.home()
    app.tap("puzzles")
    app.tap("right")
    app.tap("puzzle 30")
    save(app, "puzzle")
    app.sit(played("shed", 4, 11, 22))
    save(app, "shed")
    app.sit(played("makao", 4, 3, 12))
    settle(app)
    app.key(pygame.K_h)
    save(app, "makao")
    app.router.review(Replay.of(played("shed", 2, 5, 1000, "easy")))
    app.step()
    for _ in range(2):
        app.key(pygame.K_n)
    app.step()
    app.wait(6)  # Until the notice of a new puzzle has gone.
    save(app, "review")


def film(app: Driver) -> None:
    """A deal, a pair that completes four of a kind and burns the pile, and the winning card."""
    piles = {"hand0": "9H 9S KD", "hand1": "4C JS QH AD", "up1": "2S TD AH", "down1": "3H 6D 5S"}
    piles |= {"pile": "3C 5D 6S 9C 9D"}
    frames = []

    def roll(seconds: float) -> None:
        for _ in range(round(seconds / FILM_FRAME)):
            app.step(FILM_FRAME)
            frames.append(picture(app))

    app.sit(seated(cardtable.from_position("shed", 2, 0, None, piles)))
    roll(2.2)
    for card, seconds in (("9H", 0.6), ("9S", 2.2), ("KD", 4.2)):
        app.move(corner(sprite(app, card)))
        roll(0.35)
        tap_card(app, card)
        roll(seconds)
    first, *rest = frames
    first.save(
        FOLDER / "play.webp", save_all=True, append_images=rest, duration=int(FILM_FRAME * 1000), quality=75
    )


def with_phones(app: Driver) -> None:
    """The table, which shows no hand, between the two phones that hold them."""
    round_ = played("shed", 4, 11, 22)
    for seat, name in GUESTS.items():
        round_.seat(seat, Player(name, PHONE))
    round_.secret_deal = True
    table = WindowTable(app, round_)
    with chromium() as browser:
        phones = [
            Phone(browser, table, PHONE_SIZE, clumsy=False, scale=2).open().join(name)
            for name in GUESTS.values()
        ]
        for phone in phones:
            phone.catch_up()
            phone.page.wait_for_load_state("networkidle")
        app.wait(3)
        hands = [Image.open(BytesIO(phone.page.screenshot())) for phone in phones]
    scene = Image.new("RGBA", (3320, 1440))
    lay_device(scene, picture(app), (700, 30), 22)
    for hand, left in zip(hands, (30, 2666), strict=True):
        lay_device(scene, hand.resize((624, 1248), Image.Resampling.LANCZOS), (left, 162), 44)
    scene.resize((1660, 720), Image.Resampling.LANCZOS).save(FOLDER / "phones.webp", quality=90, method=6)


def lay_device(scene: Image.Image, screen: Image.Image, at: tuple[int, int], corner: int) -> None:
    (x, y), (width, height), edge = at, screen.size, 20
    body = x - edge, y - edge, x + width + edge, y + height + edge
    ImageDraw.Draw(scene).rounded_rectangle(body, corner + edge, "#0e0d10", "#55525a", 4)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, width, height), corner, 255)
    scene.paste(screen, at, glass)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with application(SIZE) as app:
        screenshots(app)
    with application(FILM_SIZE) as app:
        film(app)
    with application(TELEVISION) as app:
        with_phones(app)


if __name__ == "__main__":
    main()
