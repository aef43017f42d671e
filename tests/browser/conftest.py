"""The real site, with the real Pyodide and model, served under a sub-path to Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.harness.app import App
from scripts.harness.browsers import launch_options
from scripts.harness.hosting import Host, build_site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def own_host(site):
    """A server that a test may stop, or make faulty."""
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return playwright.chromium.launch(**launch_options(playwright.chromium))


def visitors(chromium, host):
    apps = []

    def visitor(url=host.url, **device):
        apps.append(App(chromium.new_context(**device).new_page(), url))
        return apps[-1]

    yield visitor
    for app in apps:
        app.page.context.close()
    assert [error for app in apps for error in app.errors] == []


@pytest.fixture
def new_app(chromium, host):
    """Makes a page with storage of its own, not yet opened. It takes the options of Playwright's `new_context`."""
    yield from visitors(chromium, host)


@pytest.fixture(scope="module")
def new_shared_app(chromium, host):
    """As `new_app`, for a page that serves a whole module."""
    yield from visitors(chromium, host)


@pytest.fixture(scope="module")
def shared_app(new_shared_app):
    return new_shared_app().open()


@pytest.fixture
def app(shared_app):
    """The module's open page, with no text. Settings and learned words last from test to test."""
    return shared_app.set_text("")
