"""One way to drive any engine. Playwright cannot drive the system's WebKit, so that goes through Selenium."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import BrowserType, Page
from selenium import webdriver
from selenium.webdriver.common.by import By

from scripts.harness.browsers import launch_options, system_browser


class PlaywrightDriver:
    def __init__(self, page: Page) -> None:
        self.page = page

    def visit(self, url: str) -> None:
        self.page.goto(url)

    def evaluate(self, expression: str) -> Any:
        return self.page.evaluate(expression)

    def click(self, selector: str) -> None:
        self.page.click(selector)

    def type(self, selector: str, keys: str) -> None:
        self.page.locator(selector).press_sequentially(keys)


class SeleniumDriver:
    def __init__(self, driver: webdriver.WebKitGTK) -> None:
        self.driver = driver

    def visit(self, url: str) -> None:
        self.driver.get(url)

    def evaluate(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def type(self, selector: str, keys: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(keys)


@contextmanager
def open_browser(engine: BrowserType) -> Iterator[PlaywrightDriver | SeleniumDriver]:
    if engine.name == "webkit" and (program := system_browser(engine)):
        with _virtual_screen() as display:
            service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
            with webdriver.WebKitGTK(service=service) as driver:
                yield SeleniumDriver(driver)
    else:
        with engine.launch(**launch_options(engine)) as browser:
            yield PlaywrightDriver(browser.new_page())


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
