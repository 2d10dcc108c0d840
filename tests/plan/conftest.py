import json
import os
import subprocess

import pytest

from scripts.site.bundle import bundle_for_node, node
from scripts.site.paths import WEB

SERVE = """
import { createInterface } from "node:readline";
const { makePlan } = await import(process.argv[1]);
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(makePlan(...JSON.parse(line))));
}
"""


@pytest.fixture(scope="module")
def make_plan():
    """The page's `makePlan`, under Node, in a zone whose clocks change on 2027-03-14."""
    bundle = bundle_for_node(WEB / "plan" / "schedule.ts")
    with subprocess.Popen(
        [node(), "--input-type=module", "--eval", SERVE, bundle.as_uri()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"TZ": "America/New_York"},
    ) as process:

        def call(*arguments):
            print(json.dumps(arguments), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield call
