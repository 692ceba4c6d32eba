"""Links for learners' phones, and their QR codes."""

from typing import NamedTuple

import segno
from markupsafe import Markup

from webapp.web.addresses import class_address
from webapp.web.context import absolute_url


class SharedLink(NamedTuple):
    url: str
    qr_code: Markup | None  # None if only this computer can open the link


def shared_link(path: str) -> SharedLink:
    address = class_address()
    if address is None:
        return SharedLink(absolute_url(path), None)
    # Drawn with attributes alone, which the Content-Security-Policy allows.
    svg = segno.make_qr(address + path, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None)
    return SharedLink(address + path, Markup(svg))
