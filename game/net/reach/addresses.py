"""This machine's addresses, read from its adapters. Nothing is sent to find them."""

import os
import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr

ADDRESS_VARIABLE = "CRAZY_EIGHTS_ADDRESS"

_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|u?tun|tap|wg|zt|bridge)|vm|vbox|virtual|vpn", re.I)


# Not `is_private`, which also takes in tunnels that anyone on the internet can use.
_PRIVATE = [*map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"))]


def parse_address(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_nearby(peer: str | None) -> bool:
    if not (address := parse_address(peer)):
        return False
    return address.is_loopback or address.is_link_local or any(address in net for net in _PRIVATE)


def chosen_address() -> str | None:
    """The only one to host and look for tables on, if the player has named one."""
    return os.environ.get(ADDRESS_VARIABLE, "").strip() or None


def own_addresses() -> list[str]:
    """Those that a phone might reach, the likeliest first."""
    if chosen := chosen_address():
        return [chosen]
    found = [
        (adapter.nice_name, str(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    return likeliest_first(found)


def likeliest_first(adapters: list[tuple[str, str]]) -> list[str]:
    """Of pairs of an adapter's name and its address."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        unconfigured, at_home = ip_address(address).is_link_local, address.startswith("192.168.")
        return unconfigured, bool(_VIRTUAL.search(name)), not at_home

    addresses = [address for _, address in sorted(adapters, key=unlikeliness)]
    return [text for text in dict.fromkeys(addresses) if is_shared(text)]


def is_shared(address: str) -> bool:
    """Whether other devices on a local network could reach it."""
    return is_nearby(address) and not ip_address(address).is_loopback
