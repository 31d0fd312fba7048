"""Links and addresses as people paste them, and the choice among a laptop's addresses."""

import ifaddr
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.protocol.links import TableLink, parse_server, parse_table_link
from game.net.reach.addresses import has_only_ipv6, is_nearby, own_addresses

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


def with_adapters(monkeypatch, adapters):
    made_up = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix), name)])
        for name, (ip, prefix) in ((name, own.split("/")) for name, own in adapters.items())
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    monkeypatch.delenv("CRAZY_EIGHTS_ADDRESS", raising=False)


@pytest.mark.parametrize(
    "other",
    [
        "WireGuard Tunnel",
        "NordLynx Tunnel",
        "proton0",
        "lxdbr0",
        "waydroid0",
        "docker0",
        "VirtualBox Host-Only",
    ],
)
def test_the_wifi_comes_before_virtual_and_unconfigured_adapters(monkeypatch, other):
    adapters = {"lo": "127.0.0.1/8", "eth0": "169.254.3.4/16", other: "192.168.56.1/24"}
    with_adapters(monkeypatch, adapters | {"ppp0": "203.0.113.4/32", "wlan0": "10.0.0.7/24"})
    assert own_addresses() == ["10.0.0.7", "192.168.56.1", "169.254.3.4"]


@pytest.mark.parametrize("network", ["100.64.3", "198.51.100"])
def test_an_adapters_own_subnet_counts_as_nearby(monkeypatch, network):
    with_adapters(monkeypatch, {"wlan0": f"{network}.7/24"})
    assert own_addresses() == [f"{network}.7"]
    assert is_nearby(f"{network}.200") and not is_nearby("203.0.113.9")


def test_a_hotspot_with_only_ipv6_is_recognized(monkeypatch):
    with_adapters(monkeypatch, {"en0": "192.0.0.2/32"})
    assert (own_addresses(), has_only_ipv6()) == ([], True)
