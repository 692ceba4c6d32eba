"""Invented cards in the formats of real card lists, and a loopback server that offers one."""

import json
import sqlite3
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from webapp.cardlist.files import read_file
from webapp.store import cards


def yugi_monster(password, en, de, line, **numbers):
    name = {"en": en, "de": de, "ja": "<ruby>騎<rt>き</rt></ruby>"}
    facts = {"card_type": "Monster", "monster_type_line": line, "attribute": "DARK", "atk": 1600}
    return {"password": password, "name": name, "text": {"en": "Some card text"}} | facts | numbers


def yugi_card(password, en, de, card_type, kind):
    return {"password": password, "name": {"en": en, "de": de}, "card_type": card_type, "property": kind}


YAML_YUGI = [
    yugi_monster(
        1000, "Q:T Tiny Paladin", "Q:T Winzige Paladinin", "Warrior / Link / Effect", link_arrows=["⬅", "➡"]
    ),
    yugi_monster(
        2000,
        "Zorblax, the Élder Comet",
        "Zorblax, der älteste Komet",
        "Rock / Effect",
        level=11,
        atk="?",
        **{"def": 600},
    ),
    yugi_monster(
        3000, "Clockwork <X> Heron", None, "Machine / Xyz / Pendulum / Effect", rank=4, **{"def": 0}
    ),
    yugi_monster(None, "Twin Sentry", "Zwillingswache", "Warrior", level=8, **{"def": 100}),
    yugi_monster(4000, "Twin Sentry", "Zwillingswache", "Warrior / Ritual", level=8, **{"def": 100}),
    yugi_monster(5000, "Battle Ox", "Anderer Ochse", "Beast / Normal", level=1, atk=1, **{"def": 1}),
    yugi_card(6000, "Sudden Sinkhole", "Plötzliches Erdloch", "Trap", "Normal"),
    yugi_card(7000, "Slow Sunrise", "Träger Sonnenaufgang", "Spell", "Field"),
]


def write_json(path, data=YAML_YUGI):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def write_cdb(path, rows, texts=None, aliases=None):
    """Each row is (id, name, ot, type, atk, def, level, race, attribute), or only (id, name).

    `texts` and `aliases` are by id.
    """
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute(
            "CREATE TABLE datas(id, ot, type, atk, def, level, race, attribute, alias, setcode, category)"
        )
        db.execute("CREATE TABLE texts(id, name, desc)")
        for password, name, *facts in rows:
            db.execute("INSERT INTO texts VALUES (?, ?, ?)", (password, name, (texts or {}).get(password)))
            if facts:
                db.execute(
                    "INSERT INTO datas VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
                    (password, *facts, (aliases or {}).get(password, 0)),
                )
    return path


def load_list(db, folder):
    cards.add(db, [read_file(write_json(folder / "cards.json"), "cards.json")])


@contextmanager
def offering(body, status=200, missing=0):
    """The address of a server that sends `body`, having promised `missing` bytes more."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Length", str(len(body) + missing))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/cards.json"
        finally:
            server.shutdown()
