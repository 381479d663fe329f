"""Turns key presses into the game's keys, whatever the layout, and drops those meant for the system."""

import sys

import pygame

from cardtable.ui.inputs import ARROWS, ENTER_KEYS, Key

SHORTCUTS = {pygame.K_z, pygame.K_c}
"""The keys that mean something with Ctrl on any screen."""

_ERASING = {pygame.K_BACKSPACE, pygame.K_DELETE}
_SIDEWAYS = {pygame.K_LEFT: pygame.K_HOME, pygame.K_RIGHT: pygame.K_END}
_EDITING = {pygame.K_a, pygame.K_x, pygame.K_v, pygame.K_INSERT, *_ERASING, *_SIDEWAYS, *_SIDEWAYS.values()}
_REPEATING = {*ARROWS, *_ERASING, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN}

_LAST_LATIN, _LAST_CHARACTER = 0x24F, 0x10FFFF
_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_TOP_ROW = {pygame.KSCAN_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
_KEYPAD = {pygame.KSCAN_KP_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
_KEYPAD_UNLOCKED = {
    pygame.KSCAN_KP_1: pygame.K_END,
    pygame.KSCAN_KP_2: pygame.K_DOWN,
    pygame.KSCAN_KP_3: pygame.K_PAGEDOWN,
    pygame.KSCAN_KP_4: pygame.K_LEFT,
    pygame.KSCAN_KP_6: pygame.K_RIGHT,
    pygame.KSCAN_KP_7: pygame.K_HOME,
    pygame.KSCAN_KP_8: pygame.K_UP,
    pygame.KSCAN_KP_9: pygame.K_PAGEUP,
}


class Keyboard:
    def __init__(self, on_mac: bool = sys.platform == "darwin") -> None:
        self.typing = False
        """Whether a text field has the focus."""
        self._on_mac = on_mac
        self._held: set[int] = set()

    def press(self, event: pygame.Event) -> Key | None:
        repeated = _identity(event) in self._held
        self._held.add(_identity(event))
        code = self._code(event)
        return None if repeated and code not in _REPEATING else self._chord(code, event.mod)

    def release(self, event: pygame.Event) -> None:
        self._held.discard(_identity(event))

    def release_all(self) -> None:
        self._held.clear()

    def _code(self, event: pygame.Event) -> int:
        """A Latin letter is the one on the key. In other alphabets it is the one that QWERTY has there."""
        place, code = getattr(event, "scancode", 0), int(event.key)
        if place in _KEYPAD:
            locked = self._on_mac or event.mod & pygame.KMOD_NUM
            return (_KEYPAD if locked else _KEYPAD_UNLOCKED).get(place, code)
        if code == pygame.K_UNKNOWN or _LAST_LATIN < code <= _LAST_CHARACTER:
            code = _LETTERS.get(place, code)
        # French and Czech keyboards need Shift for their digits.
        return _TOP_ROW.get(place, code)

    def _chord(self, code: int, modifiers: int) -> Key | None:
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        control, alt = modifiers & pygame.KMOD_CTRL, modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)
        logo = modifiers & pygame.KMOD_GUI
        if alt and code in ENTER_KEYS and not (control or logo):
            return Key(pygame.K_F11)
        if self._on_mac and self.typing:
            if logo and code in _SIDEWAYS:
                return Key(_SIDEWAYS[code], shift)
            if alt and code in (*_SIDEWAYS, *_ERASING):
                return Key(code, shift, control=True)
        if alt or (logo and not self._on_mac):
            return None
        if control or logo:
            ours = code in SHORTCUTS or (self.typing and code in _EDITING)
            return Key(code, shift, control=True) if ours else None
        return Key(code, shift)


def _identity(event: pygame.Event) -> int:
    """The key's place, since the layout may change while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)
