"""One short journey in Firefox. Playwright drives only its own build, so this uses Marionette."""

import os
import shutil
import subprocess

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from tests.support.servers import PATIENCE, free_port

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# Firefox must talk to nothing but the test's server.
OFFLINE = {
    "network.dns.disabled": "true",
    "network.proxy.type": "0",
    "network.trr.mode": "5",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "app.normandy.enabled": "false",
    "app.update.disabledForTesting": "true",
    "browser.region.update.enabled": "false",
    "browser.region.network.url": '""',
    "browser.newtabpage.enabled": "false",
    "browser.safebrowsing.update.enabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "datareporting.healthreport.uploadEnabled": "false",
    "dom.push.connection.enabled": "false",
    "extensions.update.enabled": "false",
    "media.gmp-manager.updateEnabled": "false",
    "services.settings.server": '"data:,#remote-settings-dummy/v1"',
}


@pytest.fixture
def firefox(tmp_path):
    if not FIREFOX:
        pytest.skip("needs Firefox on PATH")
    port = free_port()
    preferences = OFFLINE | {"marionette.port": port}
    (tmp_path / "user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in preferences.items()))
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", tmp_path, "about:blank"]
    # With this variable Firefox itself stops at any connection that would leave the machine.
    environment = {**os.environ, "HOME": str(tmp_path), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            browser = Marionette("127.0.0.1", port=port)
            browser.start_session(timeout=PATIENCE)
            browser.timeout.implicit = PATIENCE
            yield browser
            browser.delete_session()
        finally:
            process.terminate()


def test_a_learner_drags_taps_and_goes_back(firefox, shared_server):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def until(script):
        wait = Wait(firefox, timeout=PATIENCE, ignored_exceptions=errors.JavascriptException)
        wait.until(lambda _: firefox.execute_script(f"return Boolean({script})"), message=script)

    def click(selector):
        control = find(selector)
        until("document.readyState == 'complete' && !document.querySelector('.shield')")
        control.click()

    firefox.navigate(f"{shared_server.url}/quizzes/first-steps/1/1?lang=en")
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=find("[data-tray-card]")).pointer_down()
    mouse.pointer_move(0, 0, duration=100, origin=find("[data-zone=defender]")).pointer_up().perform()
    click("[data-result=right] [data-next]")
    find("[data-choice]")
    firefox.navigate(f"{shared_server.url}/quizzes/first-steps/1")
    until("document.body.innerText.includes('1 of 12 answered')")
    click("main a[href$='/1/2']")
    click("[data-choice=stopped]")
    find("[data-result=wrong]")
    firefox.execute_script("history.back()")
    until("document.body.innerText.includes('2 of 12 answered')")
