"""The page that each link leads to."""

from collections.abc import Callable

from cardtable.scenes.club.page import ClubPage
from cardtable.scenes.daily.page import DailyPage
from cardtable.scenes.puzzles.page import PuzzlesPage
from cardtable.scenes.records.replays import ReplaysPage
from cardtable.scenes.records.statistics import StatisticsPage
from cardtable.scenes.settings.credits import CreditsPage
from cardtable.scenes.settings.keys import KeysPage
from cardtable.scenes.settings.names import NamesPage
from cardtable.scenes.settings.page import SettingsPage
from cardtable.scenes.settings.people import PeoplePage
from cardtable.scenes.settings.sounds import SoundsPage
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store


def page_for(link: PageLink, stage: Stage, store: Store) -> Page:
    pages: dict[PageLink, Callable[[], Page]] = {
        PageLink.CLUB: lambda: ClubPage(stage, store),
        PageLink.DAILY: lambda: DailyPage(stage, store),
        PageLink.PUZZLES: lambda: PuzzlesPage(stage, store),
        PageLink.STATISTICS: lambda: StatisticsPage(stage, store),
        PageLink.REPLAYS: lambda: ReplaysPage(stage, store),
        PageLink.SETTINGS: lambda: SettingsPage(stage),
        PageLink.PEOPLE: lambda: PeoplePage(stage, store),
        PageLink.KEYS: lambda: KeysPage(stage),
        PageLink.CREDITS: lambda: CreditsPage(stage),
        PageLink.NAMES: lambda: NamesPage(stage, store),
        PageLink.SOUNDS: lambda: SoundsPage(stage),
    }
    return pages[link]()
