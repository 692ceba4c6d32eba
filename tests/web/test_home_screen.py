import struct
from dataclasses import replace


def test_the_manifest_has_the_clubs_name_and_icons_of_the_stated_sizes(web_app, client, monkeypatch):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/rule").text
    club = replace(web_app.extensions["settings"], club='Kölner "Duellanten"')
    monkeypatch.setitem(web_app.extensions, "settings", club)
    manifest = client.get("/manifest.webmanifest").json
    assert (manifest["name"], manifest["start_url"], manifest["display"]) == (club.club, "/", "standalone")
    for icon in manifest["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", client.get(icon["src"]).data[16:24])) == icon["sizes"]
    assert client.get("/icon-99999.png").status_code == 404
