import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium


class Tab:
    """An open dashboard. `faults` holds every console message, error, dialog and request that it caused."""

    def __init__(self, page, path):
        self.page, self.faults = page, []
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url == path.as_uri() or self.faults.append(request.url))
        page.goto(path.as_uri())
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]", timeout=120_000)

    def choose(self, property_name, span):
        self.page.select_option("#property", label=property_name)
        self.page.click(f"[data-set=span][value='{span}']")
        self.settle()

    def text(self, selector):
        return self.page.inner_text(selector)

    def figure(self, name):
        return self.text(f".figure[value={name}] .value")

    def rows(self, panel):
        more = self.page.locator(f"#{panel} .body > .link:visible", has_text="Show all")
        if more.count():
            more.click()
        return self.page.eval_on_selector_all(
            f"#{panel} tbody tr", "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        )


@pytest.fixture(scope="module")
def open_tab():
    if not chromium.PATH:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield lambda path: Tab(browser.new_page(viewport={"width": 1360, "height": 900}, offline=True), path)
        browser.close()
