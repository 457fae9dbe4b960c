"""What generated clients, forms, phones and other locales send."""

import gzip
import json
import unicodedata
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.test import EnvironBuilder, run_wsgi_app

from rollcheck.app import create_app
from rollcheck.core.folding import fold
from tests.clients.plan import POSTS
from tests.support.document import SCHEMAS

CASES = json.loads(Path(__file__).with_name("real-inputs.json").read_bytes())
RECALL = {"skill": "recall", "score": 10, "rank": "familiar"}
FLAG = "\U0001f3f4{}\U000e007f"
ENGLAND, SCOTLAND = (
    FLAG.format("".join(chr(0xE0000 + ord(c)) for c in each)) for each in ("gbeng", "gbsct")
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_real_clients_request_is_accepted(both, case):
    response = both.ok(case["path"], case["body"])
    assert {name: response[name] for name in case["reply_has"]} == case["reply_has"]


def never_set(name, body):
    """The body, with what a client's zero values put in each field that it lacks, at any depth."""
    filled = dict(body)
    for field, about in SCHEMAS[name]["properties"].items():
        inner = about.get("items", about).get("$ref", "").rpartition("/")[2]
        if field in body and inner and inner != "BatchItem":
            sent = body[field]
            filled[field] = (
                [never_set(inner, each) for each in sent]
                if "items" in about
                else never_set(inner, sent)
            )
        elif field not in body and "items" in about:
            filled[field] = []
        elif field not in body and (
            about.get("type") == "integer" or "enum" in about or field == "subject"
        ):
            filled[field] = ["", " ", "\u3000\u200b"][len(field) % 3]
    return filled


@pytest.mark.parametrize("call", POSTS, ids=lambda call: call.path)
def test_empty_lists_and_blanks_are_as_if_omitted_in_every_field(api, call):
    assert api.ok(call.path, never_set(call.request, call.body)) == api.ok(call.path, call.body)


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({"faces": [""]}, {"/faces/0": "invalid"}),
        ({"faces": [None]}, {"/faces/0": "invalid"}),
        ({"modifiers": [{"value": " "}]}, {"/modifiers/0/value": "required"}),
        (RECALL | {"subject": "a", "known": []}, {"/subject": "unknown_subject"}),
        (RECALL | {"subject": " ", "known": ["a"]}, {"/subject": "required"}),
    ],
)
def test_a_blank_or_an_empty_list_is_an_error_where_it_has_a_meaning(api, body, errors):
    assert api.error_codes("/fdb/check", body) == errors


def test_the_error_for_an_empty_seed_says_to_omit_it(api):
    [error] = api.errors("/batch", {"seed": "", "requests": [{"path": "/fdb/check"}]})
    assert (error["code"], 'omit "seed"' in error["detail"]) == ("wrong_length", True)


@pytest.mark.parametrize("dash", "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d")
@pytest.mark.parametrize(
    "form", ["{}12", "\u200f{}\u00a0\uff11\uff12\u200e", "\u2066{}12.00\u2069"]
)
def test_a_number_as_people_type_it(api, dash, form):
    assert api.ok("/fdb/check", {"dc": form.format(dash)})["dc"] == -12


@pytest.mark.parametrize(
    "text", ["2\u00b2", "1 2", "1,000", "1.000", "12.5", "12.", "\u301c3", "\u207b3", "\u2460"]
)
def test_a_number_is_never_guessed(api, text):
    assert api.error_codes("/fdb/check", {"dc": text}) == {"/dc": "invalid"}


def test_names_and_look_ups_in_full_width(both):
    typed = RECALL | {
        "skill": "Sixth\u3000\u00a0sense",
        "attribute": "\uff33\uff34\uff32",
        "seed": 1,
    }
    assert both.ok("/fdb/check", typed) == both.ok(
        "/fdb/check", typed | {"skill": "sixth", "attribute": "str"}
    )
    assert both.get("/fdb/modifier/\uff0b\uff11\uff16") == {"score": 16, "modifier": 2}


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Stra\u00dfe", "STRASSE", True),
        ("\u039f\u0394\u039f\u03a3", "\u03bf\u03b4\u03bf\u03c3", True),
        ("\uff76\uff9e", "\u30ac", True),
        ("\uff32ed  team ", "red\u2009team", True),
        ("e\u200b\u0301", "\u00e9", True),
        ("\u201cA\u201d \u2014 b", '"a" - b', True),
        ("\u845b\U000e0100", "\u200f\u845b", True),
        ("e", "\u00e9", False),
        ("m\u00b2", "m2", False),
        ("red team", "redteam", False),
        (ENGLAND, SCOTLAND, False),
    ],
)
def test_texts_that_look_alike_match_as_sides_and_as_subjects(api, one, other, alike):
    rivals = [{"side": one, "faces": [18]}, {"side": other, "faces": [15]}, {"faces": [4]}]
    response = api.ok("/fdb/opposed", {"participants": rivals})
    assert response["winners"] == ([0, 1] if alike else [0])
    assert [each["side"] for each in response["participants"]] == [one, other, None]
    status = api.post("/fdb/check", RECALL | {"subject": one, "known": [other]}).status_code
    assert status == (200 if alike else 422)


def test_a_side_that_folds_to_nothing_stands_alone_and_a_seed_is_never_folded(api):
    rivals = [{"side": "\u200b", "faces": [face]} for face in (18, 15)]
    assert api.ok("/fdb/opposed", {"participants": rivals})["winners"] == [0]
    wide, usual = (
        api.ok("/fdb/attributes", {"seed": seed})["rolls"] for seed in ("\uff14\uff12", "42")
    )
    assert wide != usual


def test_the_error_for_a_form_shows_a_json_example_that_works(both):
    detail = both.problem(both.post("/pte/check", b"success_rating=12"), 400)["detail"]
    assert both.ok("/pte/check", detail[detail.index("{") :].encode())["outcome"]


def test_the_error_for_a_compressed_body_names_its_encoding(both):
    response = both.post("/fdb/check", gzip.compress(b"{}"), headers={"Content-Encoding": "gzip"})
    assert '"gzip"' in both.problem(response, 415)["detail"]
    assert both.post("/fdb/check", {}, headers={"Content-Encoding": "UTF-8"}).status_code == 200


def test_a_chunked_body_that_the_server_cannot_deliver_is_not_taken_as_empty():
    environ = EnvironBuilder("/fdb/check", method="POST").get_environ()
    environ |= {
        "HTTP_TRANSFER_ENCODING": "chunked",
        "CONTENT_LENGTH": "",
        "wsgi.input": BytesIO(b"2\r\n{}"),
    }
    assert run_wsgi_app(create_app(), environ, buffered=True)[1].startswith("411")


def test_a_right_to_left_name_cannot_reorder_the_numbers_beside_it(api):
    rivals = [{"name": "\u05d3\u05df\u2069", "faces": [18]}, {"name": "Bo", "faces": [4]}]
    summary = api.ok("/fdb/opposed", {"participants": rivals, "label": "\u0642\u0641\u0632"})[
        "summary"
    ]
    assert summary.startswith(
        "\u2068\u0642\u0641\u0632\u2069: \u2068\u05d3\u05df\u2069 (18, 1 boost) wins"
    )


ODD = "a\x1b\x7f\x85\u2028\u202e\u2067\u200fb"


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/fdb/check", {ODD: 1}),
        ("/fdb/check", {"kind": ODD, "dc": ODD}),
        ("/fdb/check", RECALL | {"subject": ODD, "known": ["c"]}),
        ("/fdb/command", {"command": ODD}),
        ("/fdb/command", {"command": f'"{ODD}"'}),
        (f"/{ODD[2:]}", {}),
    ],
)
def test_a_detail_holds_no_control_or_direction_character(api, path, body):
    problem = api.post(path, body).json
    details = "".join(each["detail"] for each in [problem, *problem.get("errors", [])])
    assert [char for char in details if unicodedata.category(char) in ("Cc", "Cf", "Zl")] == []


marks = st.text("\u0300\u0315\u0316\u0344\u0345\u0f71\u0f73\u0f75\u0f81\u05b0\u093e", max_size=40)


@given(st.lists(st.tuples(st.sampled_from("a\u00c9\u1f82\u0130"), marks), max_size=3))
def test_folding_many_marks_gives_unicodes_caseless_form(parts):
    text = "".join(letter + run for letter, run in parts)
    nfd = partial(unicodedata.normalize, "NFD")
    assert fold(text) == nfd(nfd(text.lower()).casefold())
