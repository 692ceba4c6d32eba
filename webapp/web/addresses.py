"""The address under which other devices reach this server. Finding it sends nothing over the network."""

import os
import re
import shlex
import socket
import subprocess
import sys
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from flask import request

from webapp.settings import Settings

from .context import absolute_url, settings

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them: no phone is on those.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|bridge|awdl|llw)"
    r"|virtual|vmware|vpn|tailscale|zerotier|wireguard|bluetooth",
    re.IGNORECASE,
)


def class_address() -> str | None:
    """The base URL for learners' phones, without a closing slash; None if they cannot reach this server."""
    configured = settings()
    if configured.public_url:
        return configured.public_url
    asked = urlsplit(request.host_url).hostname or ""
    if configured.trusted_proxies and not _is_local_only(asked):
        return request.host_url.rstrip("/")
    if _is_loopback(configured.host):
        return None
    # A number that worked for this browser beats a guess; a name may mean nothing to a phone.
    if _parsed(asked) and not _is_local_only(asked):
        return request.host_url.rstrip("/")
    return next(iter(network_urls(configured)), None)


def url_for_others(path: str) -> str:
    """A link for another device, to which this machine's loopback address would be of no use."""
    address = class_address()
    return address + path if address else absolute_url(path)


def network_urls(configured: Settings) -> list[str]:
    """The base URLs on the machine's networks, the likeliest first. Empty on loopback."""
    if _is_loopback(configured.host):
        return []
    hosts = _interface_addresses() if _is_wildcard(configured.host) else [configured.host]
    return [_url(host, configured.port) for host in hosts]


def own_host(configured: Settings) -> str:
    """Where this machine itself reaches the server."""
    if _is_wildcard(configured.host):
        return "::1" if ":" in configured.host else "127.0.0.1"
    return configured.host


def own_url(configured: Settings) -> str:
    return _url(own_host(configured), configured.port)


def restart_command() -> str:
    """The command that serves the same data on the same port, open to the network."""
    script = os.environ.get("MAKIMODOSHI_STARTED_BY")  # set by scripts/start
    words = [*([script] if script else [*_program(), "serve"]), "--host", "0.0.0.0"]
    if settings().port != Settings.DEFAULT_PORT:
        words += ["--port", str(settings().port)]
    return _on_the_same_data(words, settings())


def reset_password_command(name: str) -> str:
    return _on_the_same_data([*_program(), "reset-password", name], settings())


def fetch_cards_command(configured: Settings) -> str:
    return _on_the_same_data([*_program(), "cards", "fetch"], configured)


def _on_the_same_data(words: list[str], configured: Settings) -> str:
    if configured.data_dir != Settings.default_data_dir():
        words = [*words, "--data", str(configured.data_dir)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _program() -> list[str]:
    """How the user can call `makimodoshi`, which need not be on their PATH."""
    program = Path(sys.argv[0])
    if program.name == "__main__.py":
        return [sys.executable, "-m", "webapp"]
    if program.stem == "makimodoshi" and str(program.parent) not in os.get_exec_path():
        return [str(program)]
    return ["makimodoshi"]


def _interface_addresses() -> list[str]:
    states = psutil.net_if_stats()
    routed = _default_route_interfaces()
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        if name in states and not states[name].isup:
            continue
        for entry in entries:
            if entry.family != socket.AF_INET:
                continue
            address = IPv4Address(entry.address)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                rank = (bool(_VIRTUAL.search(name)), name not in routed, not address.is_private)
                ranked.append((rank, entry.address))
    ranked.sort(key=lambda pair: pair[0])
    real = [address for (virtual, *_), address in ranked if not virtual]
    return real or [address for _, address in ranked]


def _default_route_interfaces() -> set[str]:
    """Only Linux offers its routing table as a file; elsewhere the interfaces' names must do."""
    try:
        routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
    except OSError:
        return set()
    return {route[0] for route in routes if route[1:2] == ["00000000"]}


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _parsed(host)
    return address.is_loopback if address else host.rpartition(".")[2] == "localhost"


def _is_wildcard(host: str) -> bool:
    address = _parsed(host)
    return address is not None and address.is_unspecified


def _is_local_only(host: str) -> bool:
    return not host or _is_loopback(host) or _is_wildcard(host)
