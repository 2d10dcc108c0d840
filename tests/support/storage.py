"""The browser's storage, and its way out and in through a file."""

import json


def store(reader, entries, area="localStorage"):
    reader.page.goto(f"{reader.site_url}manual/using/")
    reader.page.evaluate(f"entries => {{ Object.assign({area}, entries) }}", entries)


def stored(reader):
    entries = reader.page.evaluate("({...localStorage, filler: null})")
    return {key: value for key, value in entries.items() if key.startswith("gridbook")}


def export(reader):
    with reader.page.expect_download() as download:
        reader.button("Export drafts and progress").click()
    return json.loads(download.value.path().read_bytes())


def backup_of(problems):
    return json.dumps({"format": "gridbook", "version": 1, "problems": problems})


def import_file(reader, content):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": content.encode()}
    reader.page.locator("[data-part=import-file]").set_input_files(file)
    return reader.page.locator("[data-part=backup-status]")
