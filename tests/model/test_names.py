import pytest

from cardtable.model.names import name_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ola", "ola"),
        ("Jan K", " Jan  K "),
        ("Jan K", "Jan\u00a0K"),
        ("Ola", "O\u200bla"),
        ("Ola", "\u041el\u0430"),
        ("Ola", "\uff2f\uff4c\uff41"),
        ("Zoë", "ZOE\u0308"),
        ("Ola ❤️", "Ola ❤"),
        ("O'Neil", "O’Neil"),
        ("", "\u3164\u200d"),
    ],
)
def test_names_that_look_alike_are_the_same(one, other):
    assert name_key(one) == name_key(other)


def test_names_that_look_different_are_different():
    names = ["Ola", "Ola ❤️", "Óla", "Ala", "Ła", "La", "🦊", "🐸", "Jan K", "JanK", "Оля"]
    assert len(set(map(name_key, names))) == len(names)
