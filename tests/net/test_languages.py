"""Each guest is spoken to in their own language, and may be named in any script."""

import pytest

from tests.net.guests import Venue
from tools.pseudo_language import PSEUDO


@pytest.fixture
def venue(tmp_path):
    return Venue(tmp_path)


def test_each_guest_reads_the_table_in_their_own_language(venue):
    link = venue.create()
    languages = ("en-US", f"{PSEUDO}-GR", "xx")
    guests = [venue.join(link, name, language=name) for name in languages]
    assert [guest.table["prompt"].isascii() for guest in guests] == [True, False, True]


@pytest.mark.parametrize("name", ["奶奶", "민준", "ليلى"])
def test_a_name_in_another_script_is_kept(venue, name):
    assert venue.join(venue.create(), name).person["name"] == name


def test_an_older_game_is_told_to_update(venue):
    assert venue.join(venue.create(), view=True).last["code"] == "version"
