import pytest

from leetcode_coach.core import languages


@pytest.mark.parametrize(
    ("typed", "name"), [(" Python ", "python3"), ("node", "javascript"), ("SQL", "mysql"), ("cobol", None)]
)
def test_a_language_is_known_by_its_aliases(typed, name):
    assert languages.canonical(typed) == name


@pytest.mark.parametrize("name", languages.for_kind("algorithm"))
def test_a_file_that_we_name_is_read_as_its_own_language(name):
    assert languages.by_suffix(languages.suffix_for(name).upper()) == name


def test_a_suffix_that_does_not_tell_the_language_gives_none():
    assert [languages.suffix_for(name) for name in ("postgresql", "cobol")] == [".sql", ".txt"]
    assert [languages.by_suffix(suffix) for suffix in (".sql", ".txt", "")] == [None, None, None]
