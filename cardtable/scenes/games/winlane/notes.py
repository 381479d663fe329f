"""What is written above Win Lane's lanes: the level's story, and the cards that each side was given."""

from pygame import FRect

from cardtable.games.winlane.rules import HANDS, WinLaneRules, WinLaneState
from cardtable.games.winlane.wording import STORIES
from cardtable.language import say
from cardtable.model.card import JOKER, card_label, parse_cards, rank_of
from cardtable.model.pile import is_hand
from cardtable.scenes.table.board import Board
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, CAPTION, CLEAR, FADED, GAP, GLASS, HAIRLINE, INK, IVORY, MIST, SMALL

_CHIP_WIDTH, _CHIP_HEIGHT, _CHIP_GAP = 27, 20, 2


def draw_story(canvas: Canvas, note: FRect, level: int) -> None:
    title, story = STORIES[level]
    inner = note.inflate(-2 * GAP, 0)
    height, title_height = canvas.text_height(story, inner.width, SMALL), canvas.line_height(CAPTION)
    canvas.panel(note, GLASS)
    if title_height + height <= note.height:
        inner.top = note.centery - (height - title_height) / 2
        heading = say("Level {level} · {title}", level=level, title=title)
        canvas.text(heading, (inner.left, inner.top - title_height / 2), CAPTION, BRASS, width=inner.width)
    else:
        inner.top = note.centery - height / 2
    canvas.paragraph(story, inner, SMALL, MIST)


def draw_holdings(canvas: Canvas, note: FRect, board: Board[WinLaneRules, WinLaneState]) -> None:
    """Both sides know these. A card fades once everybody has seen it in a lane."""
    seen = {each.card for each in board.sprites() if not is_hand(each.pile) and each.secret_of is None}
    inner = note.inflate(-2 * GAP, -6)
    canvas.panel(note, GLASS)
    canvas.text(say("What each side holds"), (inner.left, inner.top + 8), CAPTION, BRASS, width=inner.width)
    for number, seat in enumerate((1 - board.near, board.near)):
        cards = parse_cards(HANDS[board.rules.level][seat])
        top = inner.bottom - (2 - number) * (_CHIP_HEIGHT + _CHIP_GAP)
        row = FRect(0, top, len(cards) * (_CHIP_WIDTH + _CHIP_GAP), _CHIP_HEIGHT).move_to(right=inner.right)
        canvas.text(
            board.names[seat], (inner.left, row.centery), SMALL, IVORY, width=row.left - inner.left - 4
        )
        for chip, card in zip(columns(row, [1] * len(cards), _CHIP_GAP), cards, strict=True):
            gone = card in seen
            canvas.panel(chip, CLEAR if gone else IVORY, HAIRLINE, 4)
            label = "×2" if rank_of(card) == JOKER else card_label(card)
            canvas.text(label, chip.center, CAPTION, FADED if gone else INK, "center", chip.width - 2)
