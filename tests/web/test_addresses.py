import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from webapp.settings import Settings
from webapp.web import addresses
from webapp.web.addresses import class_address, network_urls, restart_command


@pytest.fixture
def machine(monkeypatch):
    def with_interfaces(interfaces, routed=(), down=()):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)]
            for name, ip in {"lo": "127.0.0.1", **interfaces}.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in entries}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(addresses, "_default_route_interfaces", lambda: set(routed))

    return with_interfaces


@pytest.mark.parametrize(
    ("interfaces", "state", "expected"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, {}, ["192.168.1.20"]),
        ({"vEthernet (WSL)": "172.20.0.1", "WLAN": "192.168.178.5"}, {}, ["192.168.178.5"]),
        ({"tun0": "10.8.0.2", "en0": "192.168.1.20"}, {"routed": ["tun0"]}, ["192.168.1.20"]),
        ({"eth0": "10.0.0.2", "wlan0": "10.1.0.2"}, {"routed": ["wlan0"]}, ["10.1.0.2", "10.0.0.2"]),
        ({"eth0": "10.0.0.2", "wlan0": "10.1.0.2"}, {"down": ["eth0"]}, ["10.1.0.2"]),
        ({"bridge100": "192.168.2.1"}, {}, ["192.168.2.1"]),
        ({"Ethernet": "169.254.3.4", "eth1": "fe80::1"}, {}, []),
    ],
)
def test_the_network_that_phones_are_on_comes_first(machine, tmp_path, interfaces, state, expected):
    machine(interfaces, **state)
    assert network_urls(Settings(tmp_path, host="0.0.0.0")) == [f"http://{ip}:8000" for ip in expected]


@pytest.mark.parametrize(
    ("settings", "asked", "expected"),
    [
        ({}, "127.0.0.1:8000", None),
        ({"host": "::1"}, "[::1]:8000", None),
        ({"host": "0.0.0.0", "port": 81}, "localhost:81", "http://192.168.1.20:81"),
        ({"host": "0.0.0.0"}, "0.0.0.0:8000", "http://192.168.1.20:8000"),
        ({"host": "0.0.0.0"}, "my-laptop:8000", "http://192.168.1.20:8000"),
        ({"host": "0.0.0.0"}, "10.0.0.5:9000", "http://10.0.0.5:9000"),
        ({"host": "fd00::5"}, "localhost", "http://[fd00::5]:8000"),
        ({"public_url": "https://replay.example.org"}, "localhost", "https://replay.example.org"),
        ({"trusted_proxies": 1}, "replay.example.org", "http://replay.example.org"),
        ({"trusted_proxies": 1}, "localhost:8000", None),
    ],
)
def test_the_address_for_a_class(machine, make_app, settings, asked, expected):
    machine({"wlan0": "192.168.1.20"})
    with make_app(**settings).test_request_context(base_url=f"http://{asked}"):
        assert class_address() == expected


def test_there_is_no_address_for_a_class_without_a_network(machine, make_app):
    machine({})
    with make_app(host="0.0.0.0").test_request_context():
        assert class_address() is None


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX paths and quoting")
@pytest.mark.parametrize(
    ("program", "script", "expected"),
    [
        ("/on/path/makimodoshi", "", "makimodoshi serve"),
        ("/my env/bin/makimodoshi", "", "'/my env/bin/makimodoshi' serve"),
        ("/clone/webapp/__main__.py", "", "/env/python -m webapp serve"),
        ("/clone/.venv/bin/makimodoshi", "/clone/scripts/start", "/clone/scripts/start"),
    ],
)
def test_the_restart_command_is_the_one_used(make_app, monkeypatch, tmp_path, program, script, expected):
    with make_app(port=8123).app_context():
        monkeypatch.setattr(sys, "argv", [program])
        monkeypatch.setattr(sys, "executable", "/env/python")
        monkeypatch.setenv("PATH", "/on/path")
        monkeypatch.setenv("MAKIMODOSHI_STARTED_BY", script)
        assert restart_command() == f"{expected} --host 0.0.0.0 --port 8123 --data {tmp_path / 'data'}"


def test_the_restart_command_leaves_defaults_out(web_app, monkeypatch, data_dir):
    monkeypatch.setattr(Settings, "default_data_dir", lambda: data_dir)
    with web_app.app_context():
        assert restart_command().endswith(" --host 0.0.0.0")
