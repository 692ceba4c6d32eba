"""How a source is credited."""

from typing import NamedTuple
from urllib.parse import urlsplit

from webapp.i18n import Text, msg


class Credit(NamedTuple):
    label: str
    url: str | None


def era_name(era: str) -> Text | str:
    return msg("current") if era == "current" else era


def credit_for(source: str) -> Credit:
    try:
        address = urlsplit(source)
    except ValueError:
        return Credit(source, None)
    if address.scheme in ("http", "https") and address.hostname and len(source.split()) == 1:
        # On GitHub, the host alone would credit nobody.
        owner = address.path.split("/")[1:3] if address.hostname == "github.com" else []
        return Credit("/".join([address.hostname, *owner]), source)
    return Credit(source, None)
