"""A round in WebKit, which every iPhone's browser is, against a phone in Chromium."""

import os
import shutil
import subprocess

import pytest
from duel import BRUTE, GUNNER, MEDIC, lineup_between, roll
from playwright.sync_api import expect
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait
from support import STEADY_SEED
from tapping import PATIENT, press, row


@pytest.fixture
def webkit():
    if not ((driver := shutil.which("WebKitWebDriver")) or os.environ.get("CI")):
        pytest.skip("Debian's webkit2gtk-driver and xvfb are not installed")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
def test_a_round_is_played_between_webkit_and_chromium(table, webkit):
    wait = WebDriverWait(webkit, 15, 0.05, ignored_exceptions=[WebDriverException]).until

    def found(selector):
        return webkit.find_element("css selector", selector)

    def tap(selector):
        webkit.execute_script(
            "arguments[0].scrollIntoView({block: 'center'})", wait(lambda _: found(selector))
        )
        wait(lambda _: found(selector).click() or True)

    def shows(selector, text):
        wait(lambda _: text in found(selector).get_property("textContent"))

    table.share(lineup_between(scenario="lamplighters"))
    reds = table.join("Reds", STEADY_SEED)
    webkit.get(table.url)
    webkit.execute_script(PATIENT)
    tap(".choices .side-1")

    roll(reds, GUNNER, "attack-0", BRUTE)
    while not reds.locator(".waiting").count():
        press(reds, "Roll again")
    shows("dialog .primary", "No luck")
    here = [each.get_attribute("aria-label") for each in reds.locator(".dice-row").all()]
    assert found(".dice-row").get_attribute("aria-label") == here[0]
    tap("dialog .primary")
    press(reds, "Apply, end turn")
    shows("#side-1 .overview", row(reds, BRUTE).text_content())

    tap(f'#fighter-{BRUTE} [data-roll="move-0"]')
    webkit.back()
    wait(lambda _: not found("dialog").get_property("open"))
    tap(f'#fighter-{BRUTE} [data-roll="move-0"]')
    tap("dialog .next-actions button")
    tap(f'dialog [data-target="{MEDIC}"]')
    if webkit.find_elements("css selector", ".waiting"):
        press(reds, "No luck")
    tap("dialog .primary")
    expect(reds.get_by_label("Brute has acted")).to_be_checked()
    tap("#end-round")
    if found("dialog").get_property("open"):
        tap("dialog .primary")
    expect(reds.locator("#round-title")).to_have_text("Round 2 of 5")

    webkit.refresh()
    shows("#round-title", "Round 2 of 5")
    tap("#tabs .side-1")
    tap(f"#fighter-{BRUTE} .term")
    shows(".rule:popover-open", "odd dice")
