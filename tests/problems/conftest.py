"""The contract: what every problem must provide, one file of tests for each part of its folder."""

import pytest

from solutions.problems import load_problem, slugs


@pytest.fixture(params=slugs())
def problem(request):
    return load_problem(request.param)
