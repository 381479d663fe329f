"""What a player can be given beyond their own cards and wits."""

from enum import Enum, auto


class Help(Enum):
    HINT = auto()
    UNDO = auto()
    """Going back past a computer's answer, or any move when alone."""
    TAKE_BACK = auto()
    """In company, of a slip that nobody has answered and that showed nothing."""
    RESTART = auto()
    """Playing cards that have been seen before."""
    NEW_DEAL = auto()
    """Throwing in a game for other cards."""
    BROWSE = auto()
    """Looking through the pile."""
    PLAY_ON = auto()
    """Playing a drawn game to a finish."""

    @property
    def assists(self) -> bool:
        """Whether a game in which it was taken counts as assisted."""
        return self in (Help.HINT, Help.UNDO, Help.RESTART)
