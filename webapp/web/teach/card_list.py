"""The teachers' page that downloads a card list, or takes an uploaded one."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from flask import abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.cardlist.download import YAML_YUGI, download
from webapp.cardlist.files import read_file
from webapp.cardlist.listed import CardListError
from webapp.i18n import LANGUAGES, Text, gettext, msg
from webapp.jobs import call, report, tracked
from webapp.refusals import Refused
from webapp.store import Database, StoreUnavailable, cards, jobs
from webapp.web.boards import known_cards
from webapp.web.context import database
from webapp.web.guards.security import CARD_UPLOAD_PATH, MAX_CARD_UPLOAD_BYTES

from . import blueprint

_DOWNLOAD = "card list"  # the job's key: there is one at a time, on all servers


@blueprint.get(CARD_UPLOAD_PATH)
def card_list_page() -> ResponseReturnValue:
    return _page()


@blueprint.post("/teach/cards/download")
def download_card_list() -> ResponseReturnValue:
    if jobs.begin(database(), _DOWNLOAD):
        url = current_app.config.get("CARD_LIST_URL", YAML_YUGI)
        Thread(name=_DOWNLOAD, target=_download, args=(database(), url), daemon=True).start()
    return redirect(url_for(".card_list_page"), 303)


@blueprint.post(CARD_UPLOAD_PATH)
def upload_card_list() -> ResponseReturnValue:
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
                files.append(call(read_file, path, file.filename or "", language))
        notes = cards.add(database(), files).notes
    except CardListError as error:
        return _page(error.message), 422
    jobs.dismiss_failure(database(), _DOWNLOAD)
    flash(" ".join([gettext("The cards were imported."), *map(str, notes)]))
    return redirect(url_for(".card_list_page"), 303)


def _download(db: Database, url: str) -> None:
    """Runs beside the requests, since it may take longer than a browser or a proxy waits."""
    # The page shows these as the job's failure.
    with suppress(Refused, StoreUnavailable), tracked(db, _DOWNLOAD) as progress:
        cards.add(db, [call(download, url, report, progress=progress)])


def _page(refusal: Text | None = None) -> str:
    # Asked first: a download that ends in between must not leave the page with the old count for good.
    job = jobs.get(database(), _DOWNLOAD)
    return render_template(
        "cardlist/loading.html",
        running=job and job.state == "running",
        download=job,
        failure=refusal or (job and job.failure),
        count=known_cards().imported,
        without_text=cards.count_without_text(database()),
        undecided=known_cards().undecided,
        limit=MAX_CARD_UPLOAD_BYTES // 1024**2,
    )
