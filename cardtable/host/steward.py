"""All that the host asks about the occasion of a game. A mode answers, and the host never learns which."""

from typing import Protocol

from cardtable.host.worker import Job, Worker
from cardtable.model.help import Help
from cardtable.model.round import Round


class Steward(Protocol):
    def allows(self, round_: Round, help_: Help) -> bool: ...

    def keep(self, round_: Round) -> None: ...

    def reply(self, round_: Round, worker: Worker) -> Job[str] | None: ...
