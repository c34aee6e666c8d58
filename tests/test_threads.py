import threading

import pytest

from harness_mini.threads import run_concurrently


def test_a_job_that_was_starting_at_ctrl_c_is_waited_for(monkeypatch):
    stop, ended, start = threading.Event(), [], threading.Thread.start

    def interrupted_start(thread):
        start(thread)
        raise KeyboardInterrupt

    monkeypatch.setattr(threading.Thread, "start", interrupted_start)
    with pytest.raises(KeyboardInterrupt):
        run_concurrently([lambda: ended.append(stop.wait(10))] * 2, stop)
    assert ended == [True]
