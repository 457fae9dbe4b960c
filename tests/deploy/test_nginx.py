import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from tests.harness import MIB, PATIENCE, serve, until
from tests.nginx import nginx

pytestmark = pytest.mark.slow


def test_restarting_two_instances_in_turn_loses_no_request():
    with ExitStack() as stack:
        instances = [stack.enter_context(serve()) for _ in range(2)]
        url = stack.enter_context(nginx(*[each.port for each in instances], rate="100000r/s"))
        done = threading.Event()

        def load():
            replies = set()
            with requests.Session() as session:
                for _ in range(200_000):
                    if done.is_set():
                        break
                    reply = session.post(f"{url}/fdb/check", json={"seed": 42}, timeout=PATIENCE)
                    replies.add((reply.status_code, reply.content))
            return replies

        def busy(instance):
            until(lambda: instance.output().count('"status":200') > 100)

        with ThreadPoolExecutor(8) as pool:
            clients = [pool.submit(load) for _ in range(8)]
            try:
                for turn in (0, 1, 0, 1):
                    old = instances[turn]
                    busy(old)
                    old.process.terminate()
                    assert old.process.wait(PATIENCE) == 0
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
        flood = [session.get(f"{url}/openapi.json") for _ in range(50)]
    assert flood[0].json()["servers"][0]["url"] == "."
    too_many = next(reply for reply in flood if not reply.ok)
    for reply, status in ((too_large, 413), (too_many, 429)):
        assert (reply.status_code, reply.json()["status"]) == (status, status)
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
