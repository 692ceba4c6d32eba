from playwright.sync_api import expect

from tests.support.teaching import sign_up_in_browser


def test_a_form_whose_job_has_failed_stops_waiting_and_can_be_sent_again(open_page, own_server):
    page = open_page(server=own_server)
    sign_up_in_browser(page, own_server)
    page.goto("/teach/sets")
    unanswered = []
    page.route("**/teach/sets/import", lambda route: unanswered.append(route), times=1)
    page.route("**/teach/progress?form=*", lambda route: route.fulfill(body="<p data-failed>Broken off</p>"))
    page.set_input_files(
        "[type=file]", {"name": "empty.yaml", "mimeType": "text/plain", "buffer": b"title: T"}
    )
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Import as a new set").click(no_wait_after=True)
    expect(page.get_by_text("Broken off")).to_be_visible()
    page.get_by_role("button", name="Import as a new set").click()
    expect(page.get_by_role("heading", name="Nothing was imported")).to_be_visible()
