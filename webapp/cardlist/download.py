"""Fetching YAML Yugi's list. The trainer makes no other request to the internet."""

import ssl
from collections.abc import Callable
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

import truststore

from webapp.i18n import msg

from .files import CardFile, read_file
from .listed import MAX_FILE_BYTES, CardListError, too_large

YAML_YUGI = "https://dawnbrandbots.github.io/yaml-yugi/cards.json"

Progress = Callable[[int, int | None], object]  # takes the bytes so far, and of how many if that is known

_CHUNK = 256 * 1024
_SECONDS_OF_SILENCE = 30


def download(url: str, progress: Progress) -> CardFile:
    """Fetches and reads the list at that address. Raises `CardListError`."""
    if not url.lower().startswith(("http://", "https://")):
        raise CardListError(msg("The address must begin with http:// or https://."))
    try:
        with TemporaryDirectory(prefix="makimodoshi-") as folder:
            path = Path(folder, "cards")
            _save(url, path, progress)
            return read_file(path, url)
    except IncompleteRead:
        raise CardListError(msg("The download from {url} broke off.", url=url)) from None
    except (OSError, HTTPException, ValueError) as error:
        reason = msg(
            "The download from {url} failed: {reason}.", url=url, reason=getattr(error, "reason", error)
        )
        raise CardListError(reason) from None


def _save(url: str, path: Path, progress: Progress) -> None:
    request = Request(url, headers={"Accept-Encoding": "gzip", "User-Agent": "Makimodoshi"})
    # The system's certificates, since Python from python.org has none of its own on macOS.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(request, timeout=_SECONDS_OF_SILENCE, context=context) as response, path.open("wb") as file:
        total = response.length
        while chunk := response.read(_CHUNK):
            file.write(chunk)
            if max(file.tell(), total or 0) > MAX_FILE_BYTES:
                raise too_large()
            progress(file.tell(), total)
        if total and file.tell() < total:
            raise IncompleteRead(b"")
