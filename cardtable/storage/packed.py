"""A game in progress as the database holds it: a `cardtable/table` file, compressed with zlib."""

import zlib
from pathlib import Path

from cardtable.language import say
from cardtable.model.round import Round
from cardtable.storage.documents import checking, encode, parse_document
from cardtable.storage.formats import TABLE
from cardtable.storage.round_data import RoundData


def packed(data: RoundData) -> bytes:
    return zlib.compress(encode(TABLE, data.written(), indent=None))


def unpacked(blob: bytes, database: Path) -> Round:
    """Raises `SaveError`, naming the cause."""
    with checking(database):
        try:
            text = zlib.decompress(blob)
        except zlib.error as error:
            raise ValueError(say("A game in it cannot be unpacked.")) from error
    document = parse_document(text, database, TABLE)
    with checking(database):
        return RoundData.read(document).round()
