"""Redirects to addresses that are too long for a header, such as one that holds a position.

nginx answers 502 if a response's headers exceed 4 kB, so such an address travels in a page.
"""

from flask import Flask, Response, render_template

_LONGEST_LOCATION = 1500  # leaves room for the cookies and the other headers


def init_app(app: Flask) -> None:
    app.after_request(_move_into_a_page)


def _move_into_a_page(response: Response) -> Response:
    if len(response.headers.get("Location", "")) > _LONGEST_LOCATION:
        response.set_data(render_template("onward.html", address=response.headers.pop("Location")))
        response.status_code, response.mimetype = 200, "text/html"
    return response
