"""The teachers' page that downloads a card list, or takes an uploaded one."""

from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

from flask import Blueprint, abort, current_app, flash, redirect, render_template, request
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from webapp.cardlist.download import YAML_YUGI, download
from webapp.cardlist.files import read_file
from webapp.cardlist.listed import CardListError
from webapp.i18n import LANGUAGES, Text, gettext, msg
from webapp.store import Database, StoreUnavailable, cards

from ..accounts import teacher_required
from ..context import database
from ..security import CARD_UPLOAD_PATH, MAX_CARD_UPLOAD_BYTES
from .current import known_cards

blueprint = Blueprint("loading", __name__)


@dataclass
class Download:
    """Runs beside the requests, since it may take longer than a browser or a proxy waits."""

    url: str = YAML_YUGI
    done: int = 0
    total: int | None = None
    failure: Text | None = None
    running: Lock = field(default_factory=Lock)

    def start(self, db: Database) -> None:
        if self.running.acquire(blocking=False):
            self.done, self.total, self.failure = 0, None, None
            Thread(target=self._run, args=(db,), daemon=True).start()

    def _run(self, db: Database) -> None:
        try:
            cards.add(db, [download(self.url, self._advance)])
        except CardListError as error:
            self.failure = error.text
        except StoreUnavailable as error:
            self.failure = msg("The database cannot be written: {reason}.", reason=str(error))
        finally:
            self.running.release()

    def _advance(self, done: int, total: int | None) -> None:
        self.done, self.total = done, total


@blueprint.record_once
def _prepare(state: BlueprintSetupState) -> None:
    state.app.extensions["card_download"] = Download()


@blueprint.get(CARD_UPLOAD_PATH)
@teacher_required
def page() -> ResponseReturnValue:
    return _page()


@blueprint.post("/teach/cards/download")
@teacher_required
def start_download() -> ResponseReturnValue:
    _download().start(database())
    return redirect(CARD_UPLOAD_PATH, 303)


@blueprint.post(CARD_UPLOAD_PATH)
@teacher_required
def upload() -> ResponseReturnValue:
    uploads = [file for file in request.files.getlist("file") if file.filename]
    if not uploads:
        return _page(msg("Choose a file first.")), 422
    language = request.form.get("language") or None
    if language not in (None, *LANGUAGES):
        abort(400)
    try:
        with TemporaryDirectory(prefix="makimodoshi-") as folder:
            files = []
            for number, file in enumerate(uploads):
                file.save(path := Path(folder, str(number)))
                files.append(read_file(path, file.filename or "", language))
        cards.add(database(), files)
    except CardListError as error:
        return _page(error.text), 422
    _download().failure = None
    flash(gettext("The cards were imported."))
    return redirect(CARD_UPLOAD_PATH, 303)


def _download() -> Download:
    found: Download = current_app.extensions["card_download"]
    return found


def _page(refusal: Text | None = None) -> str:
    # Asked first: a download that ends in between must not leave the page with the old count for good.
    running = _download().running.locked()
    return render_template(
        "cardlist/loading.html",
        running=running,
        download=_download(),
        failure=refusal or _download().failure,
        count=known_cards().imported,
        limit=MAX_CARD_UPLOAD_BYTES // 1024**2,
    )
