"""This machine's addresses, read from its adapters. Nothing is sent to find them."""

import os
import re
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, ip_address, ip_network

lazy import ifaddr

ADDRESS_VARIABLE = "CRAZY_EIGHTS_ADDRESS"

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|waydroid|u?tun|tap|wg|zt|bridge|proton|ppp)"
    r"|vm|vbox|virtual|vpn|tunnel|wireguard|nordlynx|tailscale",
    re.I,
)
# What a device calls itself on a network that has only IPv6. No other device can reach it.
_TRANSLATED = ip_network("192.0.0.0/29")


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
    return _is_local(address) or any(address in own.network for _, own in _adapters())


def _is_local(address: IPv4Address | IPv6Address) -> bool:
    return address.is_loopback or address.is_link_local or any(address in net for net in _PRIVATE)


def _adapters() -> list[tuple[str, IPv4Interface]]:
    return [
        (adapter.nice_name, IPv4Interface((ip.ip, ip.network_prefix or 32)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]


def chosen_address() -> str | None:
    """The only one to host and look for tables on, if the player has named one."""
    return os.environ.get(ADDRESS_VARIABLE, "").strip() or None


def own_addresses() -> list[str]:
    """Those that a phone might reach, the likeliest first."""
    if chosen := chosen_address():
        return [chosen]
    reachable = (own for _, own in sorted(_adapters(), key=_unlikeliness) if _has_neighbors(own))
    return [*dict.fromkeys(str(own.ip) for own in reachable)]


def _unlikeliness(adapter: tuple[str, IPv4Interface]) -> tuple[bool, ...]:
    name, own = adapter
    return own.is_link_local, bool(_VIRTUAL.search(name)), not str(own).startswith("192.168.")


def _has_neighbors(own: IPv4Interface) -> bool:
    if own.is_loopback or own.ip in _TRANSLATED:
        return False
    return _is_local(own.ip) or own.network.num_addresses > 1


def has_only_ipv6() -> bool:
    """As on some phones' hotspots."""
    return any(own.ip in _TRANSLATED for _, own in _adapters())


def is_shared(address: str) -> bool:
    """Whether other devices on a local network could reach it."""
    return is_nearby(address) and not ip_address(address).is_loopback
