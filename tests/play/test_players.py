import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.player import CHARACTERS, PORTRAITS, Person, clean_name, seated
from game.play.profile.settings import SETTINGS_FORMAT, Settings

people = st.builds(Person, st.sampled_from(["", *CHARACTERS]), st.sampled_from([None, *PORTRAITS]))


@given(
    st.lists(st.sampled_from(["person", "easy"]), min_size=1, max_size=7),
    st.lists(people, max_size=8),
)
def test_no_computer_shares_its_name_with_anyone(others, people):
    players = seated(["person", *others], people)
    names = [player.name.lower() for player in players]
    assert all(names.count(player.name.lower()) == 1 for player in players if not player.is_person)


def test_a_computer_gives_way_to_a_person_with_its_face_and_the_others_stay():
    players = seated(["person", "easy", "easy"], [Person("Ann", "fox")])
    assert [player.name for player in players] == ["Ann", "Bear", "Owl"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t Ann\r\n", "Zoë Ann"),
        ("\u202eAnn\u200b", "Ann"),
        ("<b>{x}</b>", "<b>{x}</b>"),
    ],
)
def test_a_name_is_read_as_people_type_it(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("name", ["Hard", "FOX", "qs"])
def test_a_name_that_is_also_one_of_the_files_words_is_stored_as_it_is(name):
    chosen = Settings().with_person(0, Person(name, "fox"))
    assert SETTINGS_FORMAT.decode(SETTINGS_FORMAT.encode(chosen)) == chosen
