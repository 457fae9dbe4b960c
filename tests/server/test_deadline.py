"""The limits on slow clients that docs/deploy.md promises, on a simulated clock."""

import pytest

from rollcheck.server.worker.deadline import Deadline, Usage


@pytest.mark.parametrize(("bytes_a_second", "lasts"), [(0, 21), (512, 41), (1024, None)])
def test_a_steady_kib_a_second_is_enough_and_less_is_not(bytes_a_second, lasts):
    deadline, expired = Deadline(keep_alive=75, at=20), None
    for second in range(1000):
        usage = Usage(held=100, transferred=second * bytes_a_second)
        deadline.update(second, usage, queued=False, closing=False)
        if second > deadline.at:
            expired = second
            break
    assert expired == lasts
