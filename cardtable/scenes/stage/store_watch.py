"""Brings what happens in the data folder to the screen: notices, the unsaved mark and an import."""

from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store


class StoreWatch:
    def __init__(self, stage: Stage, store: Store) -> None:
        self._stage, self._store = stage, store
        self._frames = 0

    def poll(self) -> None:
        """Once before each frame. What the first can do without waits for the second."""
        stage, store = self._stage, self._store
        self._frames += 1
        if self._frames == 2:
            self._finish_starting()
        store.disk.check()
        store.catch_up()
        for notice in store.take_notices():
            stage.toast(notice)
        stage.mark_unsaved(store.unsaved)

    def _finish_starting(self) -> None:
        self._store.warm_up()
        if old := self._store.upgrade():
            from cardtable.scenes.records.importing import ImportScene

            self._stage.push(ImportScene(self._stage, old))
