"""The page's TypeScript, bundled by esbuild."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from scripts.site import assets
from scripts.site.assets import Asset
from scripts.site.paths import CACHE, ROOT, WEB

ENTRIES = WEB / "entries"
ESBUILD = Path(__file__).with_name("esbuild.mjs")


class BundleError(Exception):
    """esbuild's account of what is wrong with the scripts."""


def build_scripts(entries: Path = ENTRIES) -> dict[str, Asset]:
    """Each entry under its stem, and each chunk that entries share or import under its file name.

    An entry whose name ends in `worker` is one whole file, since a worker may have no URL to
    import from.
    """
    sources = sorted(entries.glob("*.ts"))
    receipt = CACHE / "scripts" / f"{_fingerprint(sources)}.json"
    if receipt.exists():
        scripts: dict[str, Asset] = json.loads(receipt.read_bytes())
        if all(assets.stored_file(script["url"]).exists() for script in scripts.values()):
            return scripts

    stems = {source.stem for source in sources}
    scripts = {}
    for name, content in _esbuild("browser", sources).items():
        stem = name.rsplit(".", 2)[0]
        if stem.endswith("worker"):
            scripts[stem] = assets.publish(f"{stem}.js", content)
        else:  # these import each other by the content-hashed names that esbuild gave them
            assets.write_atomically(assets.STORE / name, content)
            key = stem if stem in stems else name
            scripts[key] = {"url": assets.URL_PREFIX + name, "size": len(content)}
    assets.write_atomically(receipt, json.dumps(scripts).encode())
    return scripts


def bundle_for_node(entry: Path) -> Path:
    bundle = CACHE / "scripts" / f"{entry.stem}.{_fingerprint([entry])}.mjs"
    if not bundle.exists():
        [content] = _esbuild("node", [entry]).values()
        assets.write_atomically(bundle, content)
    return bundle


def _fingerprint(entries: Iterable[Path]) -> str:
    tools = [ROOT / "package-lock.json", ROOT / "tsconfig.json", ESBUILD, Path(__file__)]
    web = sorted(path for path in WEB.rglob("*") if path.is_file())
    files = [*tools, *web, *entries]
    return assets.digest(*(part for path in files for part in (str(path), path.read_bytes())))


def node() -> str:
    path = shutil.which("node")
    if path is None:
        raise BundleError("Building the site needs Node 20 or newer, and none is on PATH.")
    return path


def _esbuild(platform: str, entries: Iterable[Path]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [node(), str(ESBUILD), platform, folder, *map(str, entries)]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise BundleError(result.stderr)
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
