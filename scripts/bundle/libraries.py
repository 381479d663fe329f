"""The installed libraries that go into the application."""

import ast
import tomllib
from collections.abc import Iterable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from scripts.bootstrap.environment import ROOT


def libraries() -> list[Distribution]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
    return list(_with_dependencies(project["dependencies"]).values())


def _with_dependencies(requirements: Iterable[str]) -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            found |= {package.name: package, **_with_dependencies(package.requires or [])}
    return found


def imports_of_compiled_code(library: Distribution) -> Iterator[str]:
    """PyInstaller cannot see these. mypyc leaves a stub beside each source, and the code in one module."""
    for file in library.files or []:
        if file.name.endswith(tuple(EXTENSION_SUFFIXES)):
            name = file.name.partition(".")[0]
            source = Path(file.locate()).with_name(f"{name}.py")
            if name.endswith("__mypyc"):
                yield ".".join([*file.parent.parts, name])
            elif source.exists():
                yield from _imports(source)


def _imports(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=str(module), level=0):
                yield module
