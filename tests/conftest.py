import os
import time

import pytest

from solutions.cli.server import static_server
from tests.support.building import build_site

PREFIX = "/some/prefix/"


@pytest.hookimpl(tryfirst=True)  # before xdist reads the marks
def pytest_collection_modifyitems(items):
    """One process takes a whole problem, or else a whole file, since its tests share their work."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        group = str(parameters.get("problem", item.path.stem))
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Of several test processes, the first to need it builds it for all."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder, outcome = shared / "site", shared / "site-outcome"
    try:
        folder.mkdir()
    except FileExistsError:
        while not outcome.exists():
            time.sleep(0.1)
    else:
        build = build_site(folder)
        (shared / "partial").write_text(build.stderr if build.returncode else "", "utf-8")
        (shared / "partial").replace(outcome)
    assert outcome.read_text("utf-8") == ""
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """A plain static server, with no special headers, that has the site under a sub-path."""
    with static_server(site, prefix=PREFIX) as url:
        yield url
