"""Which of the shipped languages the player's desktop asks for."""

import os
import sys
from contextlib import suppress

from cardtable.language import ENGLISH, Language, find_language


def system_language() -> Language:
    for name in _wanted():
        with suppress(ValueError):
            return find_language(name)
    return ENGLISH


def _wanted() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import pygame

        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # In gettext's order. SDL's own answer ignores LC_ALL and LC_MESSAGES.
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, values), "").split(":")
