"""Hosting, working with no server, and updates."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import pyngram
from scripts.harness import ROOT
from scripts.harness.app import VIEWS, App
from scripts.harness.hosting import Host, Reply, build_site


def test_after_one_visit_everything_works_with_the_server_stopped(new_app, own_host):
    app = new_app(own_host.url)
    asked = []
    app.page.context.on("request", lambda request: asked.append(request.url))
    app.open().wait_until_installed()
    own_host.stop()

    app.page.goto(f"{app.url}?from=home-screen")
    assert app.type("Thank you very ").accept("much").generate()
    for title in VIEWS:
        expect(app.view(title).locator(".view-message")).to_be_empty()
    assert [url for url in asked if not url.startswith(own_host.url)] == []


def test_the_security_policy_forbids_other_origins(app, own_host):
    refused = app.page.evaluate("url => fetch(url, { mode: 'no-cors' }).then(() => false, () => true)", own_host.url)
    assert refused
    assert own_host.sent == []


def test_the_app_can_be_installed(app):
    session = app.page.context.new_cdp_session(app.page)
    problems = {error["errorId"] for error in session.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == app.url
    assert problems <= {"in-incognito"}


def test_a_site_can_have_a_model_of_its_own(new_app, tmp_path):
    pyngram.train("Owls hunt voles. Owls hunt voles.", order=3).save(tmp_path / "owls.pyngram")
    with Host(build_site(tmp_path / "site", tmp_path / "owls.pyngram"), path="/") as host:
        assert new_app(host.url).open().type("Owls hunt ").suggestions()[0] == "voles"


@pytest.mark.parametrize(
    ("options", "refusal"),
    [(["--model", "index.html", "--out", "new"], "model"), (["--out", "."], "holds another site")],
)
def test_the_build_refuses_a_bad_model_and_a_folder_that_is_in_use(tmp_path, monkeypatch, options, refusal):
    (tmp_path / "index.html").write_text("<p>Mine</p>")
    monkeypatch.delenv("INIT_CWD", raising=False)
    build = subprocess.run(["node", ROOT / "scripts/build.js", *options], cwd=tmp_path, capture_output=True, text=True)
    assert build.returncode == 1
    assert refusal in build.stderr
    assert "Traceback" not in build.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("index.html", "<p>Mine</p>")]


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site as built from a copy of the project in which both the page and the package have changed."""
    project = tmp_path_factory.mktemp("next")
    for folder in ["pyngram", "scripts", "site", ".cache"]:
        shutil.copytree(ROOT / folder, project / folder)
    for name in ["node_modules", ".venv", "package.json", "package-lock.json"]:
        (project / name).symlink_to(ROOT / name)
    for name, line in {"site/main.js": 'document.title = "Next";', "pyngram/editing.py": "NEXT = True"}.items():
        with open(project / name, "a", encoding="utf-8") as file:
            print(line, file=file)
    subprocess.run(["node", "scripts/build.js"], cwd=project, check=True)
    return project / "dist"


CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const release = registration.installing;
    while (release?.state === "installing") await new Promise((resolve) => (release.onstatechange = resolve));
}"""


def test_an_update_arrives_whole_or_not_at_all(new_app, own_host, next_release):
    app = new_app(own_host.url).open()
    app.wait_until_installed()
    expect(app.type("We met Zorblatt. ").view("My words")).to_contain_text("Zorblatt")
    app.view("Write")
    app.set_text("My draft")
    own_host.folder = next_release

    for fault in [lambda body: Reply(200, body, cut_after=100), lambda body: Reply(200, body[::-1])]:
        own_host.faults = {"pyngram.zip": fault}
        app.page.evaluate(CHECK_FOR_UPDATE)
        assert app.reload().suggestions()
        assert app.page.title() != "Next"
        expect(app.button("Reload")).to_have_count(0)

    own_host.faults, own_host.sent = {}, []
    other_tab = app.new_tab()
    app.page.evaluate(CHECK_FOR_UPDATE)
    app.button("Reload").click()
    expect(app.page).to_have_title("Next")
    expect(other_tab.notices).to_contain_text("was updated")
    downloaded = {name for name, _ in own_host.sent}
    assert "pyngram.zip" in downloaded
    assert not downloaded & {"model.pyngram", "pyodide.asm.wasm", "python_stdlib.zip"}

    own_host.stop()
    assert app.reload().text() == "My draft"
    assert "Zorblatt" in app.set_text("ask zorb").suggestions()


def test_two_copies_on_one_origin_keep_apart(new_app, own_host):
    first = new_app(own_host.url).open().type("First copy")
    first.wait_until_installed()
    old_path, own_host.path = own_host.path, "/other/"
    second = App(first.page.context.new_page(), own_host.url.replace(old_path, own_host.path)).open()
    second.wait_until_installed()
    own_host.stop()
    assert (first.reload().text(), second.reload().text()) == ("First copy", "")
