"""The recipes of the README and of docs/hosting.md, run for real."""

import re
import shutil
import subprocess
import sys
from http.cookies import SimpleCookie
from urllib.request import urlopen

import pytest

from tests.serving import HOST, ROOT, free_port, running, streamlit

SHIPPED = ("bridgeviz", ".streamlit", "streamlit_app.py", "pyproject.toml", "requirements.txt")
PAPER = "rgb(253, 252, 248)"


def background(tab):
    return tab.page.locator(".stApp").evaluate("app => getComputedStyle(app).backgroundColor")


@pytest.fixture
def clone(tmp_path):
    (clone := tmp_path / "clone").mkdir()
    for name in (*SHIPPED, "README.md"):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, clone)
    return clone


@pytest.fixture
def proxy(need, tmp_path):
    nginx = need(shutil.which("nginx"), "nginx")
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[
        1
    ]
    copy = (ROOT / "streamlit_app.py", "--server.baseUrlPath=bridge")
    with streamlit(*copy) as first, streamlit(*copy) as second:
        port = free_port()
        recipe = recipe.replace("listen 80;", f"listen {HOST}:{port};")
        for printed, server in (("127.0.0.1:8501;", first), ("127.0.0.1:8502;", second)):
            recipe = recipe.replace(printed, f"{server.url.split('/')[2]};")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {} http {"
            "log_format copies '$upstream_addr $request_uri'; access_log access.log copies;"
            f"{''.join(f'{kind}_temp_path {kind};' for kind in kinds)}\n{recipe}}}"
        )
        with running([nginx, "-p", tmp_path, "-c", "nginx.conf"], port) as server:
            yield server.url + "bridge", tmp_path / "access.log"


def a_visitor_for_each_copy(url, log):
    """The cookies that nginx gave two newcomers whom it sent to different copies."""
    cookies = []
    for _ in range(40):
        with urlopen(url + "/_stcore/health") as reply:
            given = SimpleCookie("; ".join(reply.headers.get_all("Set-Cookie")))["bridgeviz"]
        cookies.append(
            {"name": given.key, "value": given.value, "domain": HOST, "path": "/bridge/"}
        )
    copies = [line.split()[0] for line in log.read_text().splitlines()]
    return dict(zip(copies, cookies, strict=False)).values()


@pytest.mark.slow
def test_two_copies_behind_nginx_under_a_sub_path(open_tab, proxy):
    url, log = proxy
    for visitor in a_visitor_for_each_copy(url, log):
        tab = open_tab(url + "?top=1C", storage_state={"cookies": [visitor]}).shows("twenty-nine")
        tab.tap("Your auction").shows("Dealer").upload("1H P 4H AP").shows("4♥ by North")
        assert b"4H" in tab.download("Save PBN")
    tab.tap("Ladder").shows("twenty-nine").tap("One level").shows("6,871,509")
    tab.tap("Samples").at("&seed=1").page.reload()
    link = tab.shows("from 6,871,509").shared_link()
    assert link == f"{url}/samples?top=1NT&seed=1"
    open_tab(link).shows("from 6,871,509")


@pytest.mark.slow
def test_a_host_runs_the_bare_repository_and_sets_it_by_secrets(open_tab, clone):
    secrets = 'BRIDGEVIZ_URL = "https://example.org/bridge"\nBRIDGEVIZ_MEMORY_MB = 1\n'
    (clone / ".streamlit/secrets.toml").write_text(secrets)
    with streamlit(clone / "streamlit_app.py", cwd=clone) as server:
        tab = open_tab(server.url + "?top=2C")
        assert tab.shared_link() == "https://example.org/bridge/?top=2C"
        assert "Others cannot" not in tab.page.locator(".share").inner_text()
        assert background(tab) == PAPER


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_installed_elsewhere_the_command_opens_the_same_app(
    need, open_tab, clone, tmp_path, source
):
    def run(*command):
        subprocess.run(command, cwd=clone, check=True, capture_output=True)

    pip, options = (
        (sys.executable, "-m", "pip"),
        ("--no-deps", "--no-build-isolation", "--no-index"),
    )
    if source == "wheel":
        run(*pip, "wheel", *options, ".")
        [package] = clone.glob("*.whl")
    else:
        git = need(shutil.which("git"), "git")
        run(git, "init")
        run(git, "add", ".")
        run(git, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "All")
        package = f"git+{clone.as_uri()}"
    site, home = tmp_path / "site", tmp_path / "home"
    run(*pip, "install", *options, "--target", site, package)
    home.mkdir()  # of someone who has never answered Streamlit's request for an e-mail address
    port = free_port()
    command = [shutil.which("bridgeviz", path=site / "bin"), "talk", "--no-browser"]
    command += [f"--address={HOST}", f"--port={port}"]
    env = {"PYTHONPATH": str(site), "HOME": str(home)}
    with (home / "log").open("w") as log, running(command, port, cwd=home, env=env, log=log) as app:
        assert background(open_tab(app.url).shows("85.6 million")) == PAPER
    said = (home / "log").read_text()
    assert f"{app.url}talk" in said and "mail" not in said
