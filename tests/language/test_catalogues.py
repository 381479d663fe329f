"""After changing any words in the source, run `python -m scripts.translate` and translate what it lists."""

from functools import cache

import pytest

from cardtable.language import shipped_languages
from cardtable.language.languages import CATALOGUES
from cardtable.language.message import TERM, fields_of, forms_of
from scripts import translate

SUITS = ("club", "diamond", "heart", "spade")

template = cache(translate.template)


@pytest.fixture(scope="module", params=sorted(path.stem for path in CATALOGUES.glob("*.po")))
def catalogue(request):
    return translate.read(request.param)


def entries(catalogue):
    return [message for message in catalogue if message.id]


def listed(words):
    return [words] if isinstance(words, str) else list(words)


def fields(texts):
    return {
        (name, form, conversion) for text in texts for _, name, form, conversion in fields_of(text) if name
    }


def names(texts):
    return {name for name, _, _ in fields(texts)}


def test_every_language_that_is_offered_has_its_source_and_polish_is_one():
    assert shipped_languages() == ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]
    assert "pl" in shipped_languages()


def test_it_has_the_messages_of_the_source_and_no_others(catalogue):
    def keys(catalogue):
        return {(message.context, *listed(message.id)) for message in entries(catalogue)}

    assert keys(catalogue) == keys(template())


def test_nothing_is_untranslated_or_fuzzy(catalogue):
    assert translate.untranslated(catalogue) == []


def test_a_plural_has_each_form_of_its_language(catalogue):
    assert {len(each.string) for each in entries(catalogue) if each.pluralizable} == {catalogue.num_plurals}


def test_a_translation_has_the_fields_of_its_source(catalogue):
    for message in entries(catalogue):
        # "One card" need not show its count.
        optional = {"count"} if message.pluralizable else set()
        for text in filter(None, listed(message.string)):
            assert names([text]) | optional == names(listed(message.id)) | optional, text


def test_only_forms_that_the_terms_have_are_asked_for(catalogue):
    """A field that is named after a rank or a suit may be given any of them, so all must have the form."""
    terms = {each.id.split("|")[0]: set(forms_of(each.string)) for each in catalogue if each.context == TERM}
    of_ranks = set.intersection(
        *(terms[name] for name in ("2", "10", "Jack", "Queen", "King", "Ace", "Joker"))
    )
    of_suits = set.intersection(
        *(forms for name, forms in terms.items() if name.lower().rstrip("s") in SUITS)
    )
    of_any = set.union(*terms.values())
    for message in entries(catalogue):
        number_formats = {form for _, form, _ in fields(listed(message.id)) if not form.isalpha()}
        for name, form, _ in fields(listed(message.string)):
            known = {"rank": of_ranks, "suit": of_suits}.get(name, of_any)
            assert form in known | number_formats, message.string


def test_the_compiled_catalogue_is_made_from_this_one(catalogue):
    assert (CATALOGUES / f"{catalogue.locale}.mo").read_bytes() == translate.compiled(catalogue)


def test_words_that_are_not_written_out_are_refused(tmp_path):
    (tmp_path / "spliced.py").write_text('say(f"Take {count}")')
    with pytest.raises(ValueError, match=r"spliced\.py:1"):
        list(translate.sources_in(tmp_path / "spliced.py"))
