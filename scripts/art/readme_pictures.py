"""Plays the real application and saves the README's screenshots and animation in `docs/pictures/`.

pip install -e ".[art]"
python -m scripts.art.readme_pictures
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

import cardtable
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.session import Session
from tests.ui.driver import Driver
from tests.ui.seating import corner, settle, sprite, tap_card

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SIZE, FILM_SIZE = (1280, 800), (800, 600)
FILM_FRAME = 0.05
NAMES = ("Player 1", "Duke", "Ella", "Mingus")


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


def seated(match: Match) -> Session:
    return Session(match, (Player(NAMES[0]), *(Player(name, "expert") for name in NAMES[1 : match.seats])))


def played(game: str, seats: int, deal: int, moves: int, level: str = "normal") -> Session:
    """A game at the first seat's next turn after so many moves, or at its end."""
    match, bot = cardtable.new_match(game, seats, deal), cardtable.make_bot(game, level, 1)
    while match.to_act is not None and (len(match.turns) < moves or match.to_act != 0):
        match.play(bot.choose(match.view(match.to_act)))
    return seated(match)


def screenshots(app: Driver) -> None:
    save(app, "lobby")
    for game, seats, deal, moves in (("shed", 4, 11, 22), ("faceoff", 4, 30, 8), ("winlane", 2, 2, 6)):
        app.stage.routes.sit(played(game, seats, deal, moves))
        save(app, game)
    app.stage.routes.sit(played("makao", 4, 3, 12))
    settle(app)
    app.key(pygame.K_h)
    save(app, "makao")
    app.stage.routes.review(played("please", 2, 2, 1000, "easy"))
    app.step()
    for _ in range(2):
        app.key(pygame.K_n)
    app.step()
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

    app.stage.routes.sit(seated(cardtable.from_position("shed", 2, 0, None, piles)))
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


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    with application(SIZE) as app:
        screenshots(app)
    with application(FILM_SIZE) as app:
        film(app)


if __name__ == "__main__":
    main()
