"""The files in scripts/host, with the real programs on loopback."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.benchmarks.long_timelines import board
from tests.support.browsing import sandbox_path
from tests.support.card_lists import YAML_YUGI
from tests.support.servers import ROOT, QuickServer, free_port
from tests.support.teaching import create_class_in_browser, sign_up_in_browser
from tests.support.wire import wait_until
from webapp.commands.serving.listening import is_listening

KIT = ROOT / "scripts" / "host"
LINK = {"by": "defender", "card": "A card with a long name that changes nothing at all", "effects": []}
LONG = {
    "board": board(1000),
    "attack": {"by": "a1", "target": "d1"},
    "timeline": [{"chain": [LINK] * 6}] * 45,
}


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"There is no {name}.")


def nginx(folder, port, behind):
    site = (KIT / "nginx.conf").read_text()
    site = re.sub(r" *listen \[::\].*\n", "", site).replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{behind}")
    site = site.replace("/etc/letsencrypt/live/replay.example.org", str(folder))
    paths = (f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {' '.join(paths)} {site} }}"
    )
    (folder / "nginx.conf").write_text(main)
    return [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]


def caddy(folder, port, behind):
    site = (KIT / "Caddyfile").read_text().replace(":8000", f":{behind}")
    own = f"https://127.0.0.1:{port} {{\nbind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem"
    options = "{\nadmin off\nauto_https off\n}\n"
    (folder / "Caddyfile").write_text(options + site.replace("replay.example.org {", own))
    return [program("caddy"), "run", "--config", folder / "Caddyfile"]


@contextmanager
def running(command, folder, port):
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *certificate.split(), *files.split()], cwd=folder, check=True)
    with subprocess.Popen(command, env={"HOME": str(folder)}) as process:
        try:
            wait_until(lambda: is_listening("127.0.0.1", port) or process.poll() is not None)
            yield
        finally:
            process.kill()


@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_a_teacher_uploads_a_large_list_and_opens_a_long_link_over_https(open_page, tmp_path, proxy):
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", (KIT / "makimodoshi.env").read_text()))
    with (
        QuickServer(tmp_path / "data", **settings | {"MAKIMODOSHI_PUBLIC_URL": public}) as server,
        running(proxy(tmp_path, port, server.port), tmp_path, port),
    ):
        page = open_page(base_url=public, ignore_https_errors=True)
        sign_up_in_browser(page, server)
        code = create_class_in_browser(page)
        assert f"{public}/join/{code}" in page.content()
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True]

        cards = tmp_path / "cards.json"
        cards.write_text(json.dumps(YAML_YUGI) + " " * 20_000_000)
        page.goto("/teach/cards")
        page.set_input_files("[type=file]", cards)
        page.locator("form:has([type=file]) button").click()
        expect(page.locator(".message.good")).to_be_visible()

        assert len(sandbox_path(LONG)) > 40_000
        page.goto(sandbox_path(LONG))
        expect(page.locator("[data-outcome=continues]")).to_be_visible()
        page.get_by_role("link", name="Deutsch").click()
        expect(page.locator("[lang=de] [data-outcome=continues]")).to_be_visible()


def test_systemd_finds_no_fault_in_the_units():
    units = [*KIT.glob("*.service"), *KIT.glob("*.timer")]
    result = subprocess.run([program("systemd-analyze"), "verify", *units], capture_output=True, text=True)
    assert len(units) == 3
    assert (result.returncode, [line for line in result.stderr.splitlines() if "makimodoshi" in line]) == (
        0,
        [],
    )


def test_the_nightly_command_writes_the_backup_of_its_weekday(own_server, tmp_path):
    line = re.search(r"ExecStart=(.*)", (KIT / "makimodoshi-backup.service").read_text())[1]
    command = shlex.split(line.replace("$$", "$").replace("%%", "%"))
    path = f"{Path(sys.executable).parent}:/usr/bin:/bin"
    environment = own_server.environment | {"PATH": path, "MAKIMODOSHI_DATA": str(own_server.data_dir)}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    assert len(list(tmp_path.glob("*day.backup"))) == 1


def test_the_hosts_command_works_on_the_servers_database(tmp_path):
    url = "postgresql://club:a$b&c@localhost/replay"
    settings, runuser = tmp_path / "makimodoshi.env", tmp_path / "runuser"
    settings.write_text(f'MAKIMODOSHI_CLUB=Our club\nMAKIMODOSHI_DATABASE_URL="{url}"\n')
    runuser.write_text('#!/bin/sh\nprintf "%s\\n" "$MAKIMODOSHI_DATA" "$MAKIMODOSHI_DATABASE_URL" "$@"')
    runuser.chmod(0o700)
    script = (KIT / "makimodoshi").read_text().replace("/etc", str(tmp_path))
    command = ["sh", "-c", script, "makimodoshi", "reset-password", "Two words"]
    given = subprocess.check_output(command, env={"PATH": f"{tmp_path}:/usr/bin:/bin"}, text=True)
    folder, database, _, user, *_, name = given.splitlines()
    assert (database, name) == (url, "Two words")
    unit = (KIT / "makimodoshi.service").read_text().split()
    assert {f"User={user}", f"MAKIMODOSHI_DATA={folder}"} <= set(unit)
