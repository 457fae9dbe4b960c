import json
import tracemalloc
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.strategies import rolls, seeds

CHECK = {"path": "/fdb/check", "body": {}}
CROWD = {"path": "/fdb/opposed", "body": {"participants": [{}] * 100}}
SHEET = {"str": 13, "dex": 13, "con": 12, "int": 10, "wis": 9, "cha": 8}  # Rolled by seed 42.


@st.composite
def items(draw):
    path, body = draw(rolls)
    if path != "/fdb/attributes" and draw(st.booleans()):
        path += "/odds"
    return {"path": path, "body": body | {"seed": draw(st.none() | seeds)}}


@settings(max_examples=40)
@given(st.lists(items(), min_size=1, max_size=5), st.none() | seeds)
def test_each_result_is_what_its_endpoint_returns_for_its_seed(api, requests, seed):
    batch = api.ok("/batch", {"requests": requests, "seed": seed})
    assert batch["seed"] == seed or (seed is None and len(batch["seed"]) == 32)
    for index, (item, result) in enumerate(zip(requests, batch["results"], strict=True)):
        child = sha256(f"child:{index}:{batch['seed']}".encode()).hexdigest()[:32]
        alone = api.ok(item["path"], item["body"] | {"seed": item["body"]["seed"] or child})
        assert result == {"path": item["path"], "body": alone}


def test_items_with_their_own_dice(both):
    requests = [
        {"path": "/pte/check", "body": {"success_rating": 5, "advantage": 3}},
        {"path": "/fdb/check", "body": {"faces": [7]}},
        {"path": "/fdb/attributes", "body": {"seed": 42, "assign": SHEET}},
    ]
    results = both.ok("/batch", {"seed": 0, "requests": requests})["results"]
    seeds = [each["body"]["seed"] for each in results]
    assert seeds == ["3d41a79b7467d18a54b561208bc6a21b", None, "42"]


@pytest.mark.parametrize("item", [{"path": " /FDB/check/"}, {"path": "fdb/check", "body": []}])
def test_an_item_is_read_as_leniently_as_a_request(api, item):
    typed, clean = ({"seed": 1, "requests": [each]} for each in (item, CHECK))
    assert api.ok("/batch", typed) == api.ok("/batch", clean)


@pytest.mark.parametrize(
    ("item", "pointer", "code"),
    [
        ({"path": "/fdb/check", "body": {"dc": "hard"}}, "/body/dc", "invalid"),
        ({"path": "/fdb/check", "body": 3}, "/body", "invalid"),
        ({"path": "/pte/check"}, "/body/success_rating", "required"),
        ({"path": "/fdb/attributes", "body": {"assign": SHEET}}, "/body/seed", "required"),
        ({"path": "/batch", "body": {"requests": [CHECK]}}, "/path", "unknown_name"),
        ({"path": "/fdb/skills"}, "/path", "unknown_name"),
        ({"path": ["/fdb/check"]}, "/path", "invalid"),
        ({"body": {}}, "/path", "required"),
        (CHECK | {"seed": 1}, "/seed", "unknown_field"),
        (7, "", "invalid"),
    ],
)
def test_one_bad_item_fails_the_batch(both, item, pointer, code):
    assert both.error_codes("/batch", {"requests": [CHECK, item]}) == {
        f"/requests/1{pointer}": code
    }


@pytest.mark.parametrize("requests", [[CHECK] * 1000, [CROWD] * 10], ids=["checks", "crowds"])
def test_the_size_is_counted_before_any_item_is_read(both, requests):
    assert len(both.ok("/batch", {"requests": requests})["results"]) == len(requests)
    bad_item_first = [{"path": "/fdb/check", "body": {"dc": "x"}}, *requests]
    assert both.error_codes("/batch", {"requests": bad_item_first}) == {"/requests": "wrong_length"}


@pytest.mark.parametrize("second", ["null", "[]"])
def test_a_repeated_field_hides_no_participant_from_the_count(api, second):
    batch = json.dumps({"requests": [CROWD] * 11}).replace(
        "]}}", f'], "participants": {second}}}}}'
    )
    assert api.error_codes("/batch", batch.encode()) == {"/requests": "wrong_length"}


def test_an_empty_batch_is_refused(api):
    assert api.error_codes("/batch", {"requests": []}) == {"/requests": "wrong_length"}


def test_memory_grows_with_the_checks_and_no_faster(api):
    def peak(count):
        tracemalloc.start()
        assert api.post("/batch", {"requests": [CHECK] * count}).status_code == 200
        _, size = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return size

    peak(1)
    assert peak(1000) < 13 * peak(100)
