import json

import pytest

from solutions.cli.main import main


@pytest.fixture
def judge(tmp_path, capsys):
    def run(problem, name, source, *options):
        (tmp_path / name).write_text(source, "utf-8")
        status = main(["judge", problem, str(tmp_path / name), "--lang", "en", *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in options else out, err

    return run
