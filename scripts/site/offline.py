"""The service worker: scripts/web/entries/service-worker.ts, told what the site consists of."""

import hashlib
import json
import math
import re
from pathlib import Path

from scripts.site import archives, assets, cpp, runtime
from scripts.site.bundle import build_scripts

# Under `mkdocs serve`. It replaces a worker that a built site left at the same address.
RETIRING = "addEventListener('install', () => registration.unregister());\n"
NOT_FOR_READERS = re.compile(r"\.map$|^sitemap\.xml|^404\.html$|^sw\.js$|/lunr/|/workers/")
# Every page states the size. A coarse one keeps a small edit from changing them all.
SIZE_STEP_MB = 5


def _readers_files(site: Path) -> dict[str, Path]:
    paths = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*"))}
    return {
        name: it for name, it in paths.items() if it.is_file() and not NOT_FOR_READERS.search(name)
    }


def megabytes(site: Path) -> int:
    """The room that the saved site takes without the C++ compiler, rounded up."""
    compiler = {asset["url"] for asset in cpp.toolchain()}
    size = sum(
        it.stat().st_size for name, it in _readers_files(site).items() if name not in compiler
    )
    return math.ceil(size / 1e6 / SIZE_STEP_MB) * SIZE_STEP_MB


def worker(site: Path) -> str:
    files = {
        name.removesuffix("index.html"): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for name, path in _readers_files(site).items()
    }
    scripts = build_scripts()
    setup = runtime.setup(scripts, [archives.engine()])
    python = [*runtime.essentials_of(setup), *scripts.values()]
    manifest = {
        "version": assets.digest(json.dumps(files)),
        "files": files,
        "python": [asset["url"] for asset in python],
        "optional": [asset["url"] for asset in cpp.toolchain()],
    }
    code = assets.stored_file(scripts["service-worker"]["url"]).read_text("utf-8")
    return f"const MANIFEST = {json.dumps(manifest)};\n{code}"
