"""A page with an Interpreter, the sandboxes and nothing else, to time and to test them."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from scripts.site import assets, bundle, cpp, runtime
from scripts.site.assets import Asset
from scripts.site.paths import WEB

PAGE = """<!doctype html>
<html lang="{language}"><meta charset="utf-8"><link rel="icon" href="data:,"><body>
<script type="module">
  import {{ Interpreter, LoadError, Stopped }} from "./{interpreter}";
  import {{ Sandbox }} from "./{sandbox}";
  window.setup = {{ ...{setup}, base: new URL(".", location).href }};
  window.progress = [];
  window.python = new Interpreter(setup, (...bytes) => progress.push(bytes));
  window.sandbox = new Sandbox(setup);
  window.startCpp = async () => {{
    const {{ CppSandbox }} = await import("./{cpp}");
    window.compiles = 0;
    const watcher = {{ loading() {{}}, ready() {{}}, compiling: () => compiles++ }};
    window.sandbox = new CppSandbox({{ ...{cpp_setup}, base: setup.base }}, watcher);
    await sandbox.start();
  }};
  window.failure = (promise) => promise.then(
    (value) => ["no failure", value],
    (error) => [
      error instanceof Stopped ? "Stopped" : error instanceof LoadError ? "LoadError" : "Error",
      error.message,
    ],
  );
</script>
"""
ENTRIES = {
    "interpreter": "python/interpreter.ts",
    "sandbox": "sandbox/sandbox.ts",
    "cpp": "cpp/sandbox.ts",
    "clang-worker": "entries/clang-worker.ts",
    "cpp-worker": "entries/cpp-worker.ts",
    "python-worker": "entries/python-worker.ts",
    "sandbox-worker": "entries/sandbox-worker.ts",
}


def build(folder: Path, archives: Iterable[Asset]) -> runtime.Setup:
    """Write `index.html` and `ko.html` with all that they load."""
    entries = folder / "entries"
    entries.mkdir()
    for name, source in ENTRIES.items():
        (entries / f"{name}.ts").write_text(f"export * from {json.dumps(str(WEB / source))};")
    scripts = bundle.build_scripts(entries)
    setup, cpp_setup = runtime.setup(scripts, archives), cpp.setup(scripts)

    (folder / assets.URL_PREFIX).mkdir(parents=True)
    for asset in [*scripts.values(), *runtime.assets_of(setup), *cpp.assets_of(cpp_setup)]:
        shutil.copy(assets.stored_file(asset["url"]), folder / asset["url"])
    urls = {name: scripts[name]["url"] for name in ("interpreter", "sandbox", "cpp")}
    setups = {"setup": json.dumps(setup), "cpp_setup": json.dumps(cpp_setup)}
    for name, language in ("index.html", "en"), ("ko.html", "ko"):
        (folder / name).write_text(PAGE.format(language=language, **setups, **urls))
    return setup
