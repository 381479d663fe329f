"""What players read, as messages that each screen puts into its own language."""

from cardtable.language.languages import ENGLISH, Language, find_language, shipped_languages
from cardtable.language.message import Message, joined, message_of, say, say_count, say_in, term

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "find_language",
    "joined",
    "message_of",
    "say",
    "say_count",
    "say_in",
    "shipped_languages",
    "term",
]
