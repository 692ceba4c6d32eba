"""Whether a host and port can be listened on, with one clear line if not."""

import errno
import socket
from ipaddress import ip_address

from click import ClickException


class CannotListen(ClickException):
    """The message is one line for whoever starts the server."""


def free_address(host: str, port: int) -> str:
    """The numeric address of `host`, once it is known that `port` is free there.

    Granian cannot be left to find out: it sets SO_REUSEPORT, and would share the port with an older server.
    """
    family, address = _resolved(host)
    try:
        socket.create_server((address, port), family=family).close()
    except OSError as error:
        raise CannotListen(_explained(error, host, port)) from None
    # macOS and Windows let a wildcard take a port that another program holds on loopback.
    if is_listening(address, port):
        raise CannotListen(_in_use(port))
    return address


def is_listening(address: str, port: int) -> bool:
    """Whether a program takes connections at this address of the machine, which may be a wildcard."""
    if ip_address(address).is_unspecified:
        address = "::1" if ":" in address else "127.0.0.1"
    try:
        socket.create_connection((address, port), timeout=0.2).close()
    except OSError:
        return False
    return True


def _resolved(host: str) -> tuple[socket.AddressFamily, str]:
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CannotListen(_not_ours(host)) from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return family, str(address[0])


def _explained(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return _in_use(port)
    if error.errno == errno.EADDRNOTAVAIL:
        return _not_ours(host)
    if isinstance(error, PermissionError):
        return f"Port {port} is reserved on this machine. Choose another with --port."
    return f"The server cannot listen on {host}, port {port}: {error.strerror}."


def _in_use(port: int) -> str:
    return f"Port {port} is in use. Stop the program that holds it, or choose another with --port."


def _not_ours(host: str) -> str:
    return (
        f"{host!r} is not an address of this machine. "
        "Use --host 0.0.0.0 to let other devices in, or leave --host out."
    )
