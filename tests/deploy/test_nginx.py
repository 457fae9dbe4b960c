import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from tests.support.harness import MIB, TIMEOUT, serve, until
from tests.support.nginx import nginx

pytestmark = pytest.mark.slow


def test_restarting_two_instances_in_turn_loses_no_request():
    with ExitStack() as stack:
        instances = [stack.enter_context(serve()) for _ in range(2)]
        url = stack.enter_context(nginx(*[each.port for each in instances], rate="100000r/s"))
        done = threading.Event()

        def load():
            responses = set()
            with requests.Session() as session:
                for _ in range(200_000):
                    if done.is_set():
                        break
                    response = session.post(f"{url}/fdb/check", json={"seed": 42}, timeout=TIMEOUT)
                    responses.add((response.status_code, response.content))
            return responses

        def busy(instance):
            until(lambda: instance.output().count('"status":200') > 100)

        with ThreadPoolExecutor(8) as pool:
            clients = [pool.submit(load) for _ in range(8)]
            try:
                for turn in (0, 1, 0, 1):
                    old = instances[turn]
                    busy(old)
                    old.process.terminate()
                    assert old.process.wait(TIMEOUT) == 0
                    instances[turn] = stack.enter_context(serve("--port", str(old.port)))
                    busy(instances[turn])
            finally:
                done.set()
        [(status, body)] = set().union(*[client.result() for client in clients])
        assert status == 200
        assert b'"natural":12' in body


def test_nginx_refuses_floods_and_huge_bodies_in_a_form_that_browsers_can_read(live):
    with nginx(live.port, live.port, rate="1r/m") as url, requests.Session() as session:
        too_large = session.post(f"{url}/batch", data=bytes(2 * MIB))
        flood = [session.post(f"{url}/fdb/check") for _ in range(50)]
        assert session.get(f"{url}/openapi.json").json()["servers"][0]["url"] == "."
    assert flood[0].ok
    too_many = next(response for response in flood if not response.ok)
    for response, status in ((too_large, 413), (too_many, 429)):
        assert (response.status_code, response.json()["status"]) == (status, status)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
