"""Names a class or a function without loading it, since loading is most of a launch."""

from importlib import import_module
from typing import Any


class Late:
    """Stands for what `module` calls `name`, and imports it on first use."""

    def __init__(self, module: str, name: str) -> None:
        self.__module__, self._name = module, name

    @property
    def loaded(self) -> Any:
        return getattr(import_module(self.__module__), self._name)

    def __call__(self, *arguments: object) -> Any:
        return self.loaded(*arguments)
