"""Links and addresses as people paste them, and the choice among a laptop's addresses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.protocol.links import TableLink, parse_server, parse_table_link
from game.net.reach.addresses import likeliest_first

LINK = TableLink("http://192.168.1.20:8808", "0a1b2c3d4e", "00ff00ff00ff00ff")


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "  {}\r\n",
        "Come and play: {}.",
        "<{}>",
        "[join]({})",
        '"{}" and again {}',
        "\ufeff{}\u200b",
    ],
)
@pytest.mark.parametrize("case", [str, str.upper])
def test_a_link_is_found_in_any_text_and_letter_case(text, case):
    assert parse_table_link(case(text.replace("{}", str(LINK)))) == LINK


@pytest.mark.parametrize(
    "text",
    [
        "192.168.1.20:8808/t/0a1b2c3d4e#00ff00ff00ff00ff",
        "http://192.168.1.20:8808/t/0a1b2c3d4e/?utm_source=chat#00ff00ff00ff00ff",
        "http://192.168.1.20:8808/t/0a1b2c3d4e%2300ff00ff00ff00ff",
    ],
)
def test_a_link_survives_what_chat_programs_do_to_it(text):
    assert parse_table_link(text) == LINK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LINK} {LINK._replace(table='b')}", "more than one"),
        ("http://a:99999/t/b", "port"),
        ("x" * 100_001, "100"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_table_link(text)


@pytest.mark.parametrize(
    ("text", "server"),
    [
        (" Cards.Example.org/ ", "https://cards.example.org"),
        ("https://cards.example.org:443", "https://cards.example.org"),
        ("127.0.0.1:8808", "http://127.0.0.1:8808"),
        ("http://[::1]:8808/", "http://[::1]:8808"),
    ],
)
def test_a_servers_address(text, server):
    assert parse_server(text) == server


@given(st.text("htps:/.[]#%?a1 ", max_size=40) | st.text())
def test_any_text_gives_a_usable_link_or_a_reason(text):
    try:
        link = parse_table_link(f"http://{text}/t/a")
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert link is None or (parse_table_link(str(link)) == link and link.port)


def test_the_wifi_comes_before_virtual_and_unconfigured_adapters():
    adapters = [
        ("lo", "127.0.0.1"),
        ("eth0", "169.254.3.4"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("ppp0", "8.8.4.4"),
        ("wlan0", "10.0.0.7"),
    ]
    assert likeliest_first(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"]
