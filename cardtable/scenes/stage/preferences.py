"""The player's settings, and what they do to the window and the sound as soon as they change."""

from cardtable.language import Language, find_language, shipped_languages
from cardtable.storage.settings import Settings
from cardtable.storage.store import Store
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import Look
from cardtable.ui.window import Window

_PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.04}


class Preferences:
    def __init__(
        self, store: Store, window: Window, audio: Audio, system_language: Language, language: Language | None
    ) -> None:
        """`language` holds for this run, until another is chosen in the settings."""
        self._system_language, self._language_for_run = system_language, language
        self._store, self._window, self._audio = store, window, audio
        self.muted = store.settings.muted
        """May be set for one run, without changing what is remembered."""
        self._apply()

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def pace(self) -> float:
        """What to multiply the length of an animation by."""
        return _PACES[self.settings.animation_speed]

    @property
    def reading_pace(self) -> float:
        """The same for what is there to be studied, which is never instant."""
        return max(self.pace, _PACES["fast"])

    @property
    def language(self) -> Language:
        chosen = self.settings.language
        return self._language_for_run or (
            find_language(chosen) if chosen in shipped_languages() else self._system_language
        )

    @property
    def language_is_for_this_run(self) -> bool:
        return self._language_for_run is not None

    def change(self, **changes: object) -> None:
        self._store.change_settings(**changes)
        if "muted" in changes:
            self.muted = self.settings.muted
        if "language" in changes:
            self._language_for_run = None
        self._apply()
        if "window_size" in changes:
            self._window.resize(self.settings.window_size)

    def toggle_mute(self) -> None:
        self.change(muted=not self.muted)

    def _apply(self) -> None:
        settings = self.settings
        self._window.canvas.restyle(
            Look(settings.four_colour, settings.card_back, settings.large_text, self.language)
        )
        self._audio.set_volumes(settings.music_volume, settings.effects_volume)
        self._audio.set_muted(self.muted)
        if settings.full_screen != self._window.full_screen:
            self._window.set_full_screen(settings.full_screen)
