import signal
import time

import pytest

from solutions.cli.budget import OverBudget, cpu_budget


@pytest.fixture
def handle_ctrl_c():
    usual = signal.getsignal(signal.SIGINT)
    yield lambda handler: signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGINT, usual)


def spin():
    while True:
        pass


@pytest.mark.parametrize("handler", [signal.default_int_handler, signal.SIG_IGN])
def test_it_stops_a_loop_in_the_foreground_and_in_a_background_job(handle_ctrl_c, handler):
    handle_ctrl_c(handler)
    with pytest.raises(OverBudget), cpu_budget(0.01):
        spin()
    assert signal.getsignal(signal.SIGINT) == handler


def test_waiting_is_free_and_ctrl_c_is_still_ctrl_c(handle_ctrl_c):
    handle_ctrl_c(signal.default_int_handler)
    with cpu_budget(0.2):
        time.sleep(0.4)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
