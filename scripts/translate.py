"""Brings each language's catalogue up to date with the source, and compiles it.

Name a language that has no catalogue yet, as in `python -m scripts.translate de`, to begin one.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cardtable.language.languages import CATALOGUES
from cardtable.language.message import TERM, Source

PACKAGE = Path(__file__).resolve().parents[1] / "cardtable"
_LITERALS = {
    "say": ("text",),
    "say_count": ("text", "plural"),
    "say_in": ("context", "text"),
    "term": ("text",),
}


def sources_in(path: Path) -> Iterator[Source]:
    """Raises `ValueError` for a message that is not written out, because no catalogue could hold it."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _LITERALS:
            fields = {"context": TERM} if call.func.id == "term" else {}
            for name, argument in zip(_LITERALS[call.func.id], call.args, strict=False):
                if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
                    raise ValueError(f"{path}:{call.lineno}: a message's words must be a plain string.")
                fields[name] = argument.value
            yield Source(**fields)


def template() -> Catalog:
    catalogue = Catalog(project="Card Table", charset="utf-8")
    for path in sorted(PACKAGE.rglob("*.py")):
        place = [(path.relative_to(PACKAGE).as_posix(), None)]
        for text, plural, context in sources_in(path):
            catalogue.add((text, plural) if plural else text, locations=place, context=context or None)
    return catalogue


def read(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(code, project="Card Table", header_comment="# Card Table.", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def write(code: str, catalogue: Catalog) -> None:
    for message in catalogue:
        # msgfmt would refuse a translation that asks for another form of a term than the English does.
        message.flags -= {"python-format", "python-brace-format"}
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)
    (CATALOGUES / f"{code}.mo").write_bytes(compiled(read(code)))


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def main() -> None:
    wanted = template()
    for code in sorted({*sys.argv[1:], *(path.stem for path in CATALOGUES.glob("*.po"))}):
        catalogue = read(code)
        catalogue.update(wanted, update_creation_date=False)
        write(code, catalogue)
        print(f"{code}: {len(catalogue)} messages, {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main()
