"""What marshmallow's docs promise holds for our schemas."""

import json
from unittest import mock

import marshmallow
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from marshmallow import (
    ValidationError,
    fields,
    post_load,
    pre_load,
    validate,
    validates,
    validates_schema,
)

from rollcheck.app import endpoints_by_tag
from rollcheck.games.pte.rules import PteCheckRequest
from rollcheck.games.pte.schemas import PteCheckRequestSchema as Pte
from rollcheck.schema import fast, parsing
from rollcheck.schema.base import RequestSchema
from rollcheck.schema.errors import flatten_errors
from rollcheck.schema.fields import BoundedList, Nested, Text, WholeNumber
from tests.support.strategies import ANA

ENDPOINTS = [each for group in endpoints_by_tag().values() for each in group]


def refused(schema, data, **options):
    with pytest.raises(ValidationError) as caught:
        schema.load(data, **options)
    return {error.pointer: error.code for error in flatten_errors(caught.value.messages)}


def test_load_takes_a_plain_dict_and_makes_the_frozen_check():
    check = Pte().load({"success_rating": 12.0, "seed": 42, "bane": None})
    assert check == PteCheckRequest(success_rating=12, seed="42")
    assert refused(Pte(), {"success_rating": 12.7}) == {"/success_rating": "invalid"}
    assert refused(Pte(), {"success_rating": 1, "_schema": 1}) == {"/_schema": "unknown_field"}
    assert list(Pte().validate({"success_rating": 1, "faces": [1, 2]})) == ["faces"]
    assert Pte().dump(check)["success_rating"] == 12


def test_the_options_of_load():
    assert [each.success_rating for each in Pte(many=True).load([{"success_rating": 1}])] == [1]
    assert refused(Pte(), [{"x": 1}], many=True) == {
        "/0/x": "unknown_field",
        "/0/success_rating": "required",
    }
    assert (
        Pte().load({"success_rating": 1, "x": 1}, unknown=marshmallow.EXCLUDE).success_rating == 1
    )
    assert Pte().validate({}, partial=True) == {}
    assert refused(Pte(exclude=["bane"]), {"success_rating": 1, "bane": 1}) == {
        "/bane": "unknown_field"
    }


def test_hooks_run_in_order():
    seen = []

    class Hooked(RequestSchema):
        low, high = WholeNumber("Low."), WholeNumber("High.")

        @pre_load
        def rename(self, data, **kwargs):
            seen.append("pre")
            return {name.lower(): value for name, value in data.items()}

        @validates_schema
        def rises(self, data, **kwargs):
            seen.append("schema")
            if data["low"] > data["high"]:
                raise ValidationError("Falls.", "high")

        @post_load
        def span(self, data, **kwargs):
            seen.append("post")
            return data["high"] - data["low"]

    assert Hooked().load({"LOW": 1, "high": "3"}) == 2
    assert seen == ["pre", "schema", "post"]
    assert refused(Hooked(), {"low": 3, "high": 1}) == {"/high": "invalid"}


def test_validates_and_meta_unknown():
    class Strict(Pte):
        class Meta:
            unknown = marshmallow.EXCLUDE

        @validates("bane")
        def no_bane(self, value, **kwargs):
            raise ValidationError("No Banes.")

    assert Strict().load({"success_rating": 1, "x": 1}).success_rating == 1
    assert refused(Strict(), {"success_rating": 1, "bane": 1}) == {"/bane": "invalid"}


class Mixed(RequestSchema):
    even = WholeNumber("Ours.", validate=validate.OneOf([2, 4]), data_key="Even", load_default=2)
    name = fields.String(required=True, validate=validate.Length(max=3))
    sizes = fields.List(fields.Integer(validate=validate.Range(max=9)))
    flags = BoundedList("Ours, of stock ones.", fields.Boolean(), 0, 2)


def test_stock_fields_validators_and_options_work_beside_ours():
    assert Mixed().load({"name": "a", "flags": ["yes"]}) == {
        "name": "a",
        "even": 2,
        "flags": [True],
    }
    assert refused(Mixed(), {"Even": 3, "name": "long", "sizes": [1, 10, "x"]}) == {
        "/Even": "unknown_name",
        "/name": "wrong_length",
        "/sizes/1": "out_of_range",
        "/sizes/2": "invalid",
    }
    assert refused(Mixed(), {}) == {"/name": "required"}


def test_our_fields_take_the_stock_error_messages_option():
    size = WholeNumber("Size.", required=True, error_messages={"required": "Give a size."})
    schema = RequestSchema.from_dict({"size": size})()
    assert schema.validate({}) == {"size": ["Give a size."]}
    assert refused(schema, {}) == {"/size": "required"}


def test_a_schema_can_nest_itself_or_a_part_of_another():
    used = Pte()
    used.load({"success_rating": 1})

    class Tree(RequestSchema):
        child = Nested("Another.", lambda: Tree())
        check = Nested("A check.", used, only=["success_rating"])

    assert Tree().load({"child": {"child": {}}}) == {"child": {"child": {}}}
    assert refused(Tree(), {"check": {"success_rating": 1, "bane": 1}}) == {
        "/check/bane": "unknown_field"
    }


values = st.sampled_from(
    [
        0,
        1,
        12,
        5000,
        "3",
        "",
        " ",
        "skill",
        "Expert",
        "str",
        True,
        None,
        [],
        [4],
        [{}, {}],
        {},
        {"a": 1},
    ]
)


def outcome(load, *arguments):
    try:
        return load(*arguments)
    except ValidationError as error:
        return list(flatten_errors(error.messages))
    except parsing.InvalidJson as error:
        return str(error)


needs_fast_loader = pytest.mark.skipif(
    fast.Schema is marshmallow.Schema, reason="this run has no fast loader"
)
each_endpoint = pytest.mark.parametrize("endpoint", ENDPOINTS, ids=lambda endpoint: endpoint.path)


@needs_fast_loader
@each_endpoint
def test_a_valid_request_never_needs_the_stock_loader(endpoint):
    """One stock field or option would make a schema, and all that nest it, several times slower."""
    with mock.patch.object(marshmallow.Schema, "load", side_effect=AssertionError("stock load")):
        assert endpoint.respond(endpoint.example)


@needs_fast_loader
@each_endpoint
@given(st.data())
def test_the_fast_loader_accepts_exactly_what_the_stock_one_accepts(endpoint, data):
    schema = endpoint.schema
    body = data.draw(st.sampled_from([{}, endpoint.example]))
    body = body | data.draw(
        st.dictionaries(st.sampled_from([*schema.fields, "typo"]), values, max_size=2)
    )
    with mock.patch.object(fast.Schema, "load", marshmallow.Schema.load):  # At every depth.
        expected = outcome(schema.load, body)
    assert outcome(schema.load, body) == expected
    if not isinstance(expected, list):
        with mock.patch.object(marshmallow.Schema, "load", side_effect=AssertionError):
            assert schema.load(body) == expected


BAD_SAGE = ANA | {"known": ["a" * 999]}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/fdb/command", {"command": 'recall int "zz"', "hero": ANA}),
        ("/fdb/command", {"command": "str", "hero": BAD_SAGE}),
        ("/fdb/party", {"dc": 1, "participants": [{"command": "str", "hero": BAD_SAGE}]}),
        ("/fdb/party", {"participants": [{"kind": "x"}, {"command": "str", "hero": BAD_SAGE}]}),
        ("/fdb/party", {"dc": 1, "participants": [{"command": 'recall int "zz"', "hero": ANA}]}),
    ],
)
@pytest.mark.parametrize("in_batch", [False, True])
def test_no_part_of_a_refused_request_is_loaded_more_than_twice(monkeypatch, path, body, in_batch):
    """Text that is not exactly a `str` goes through `convert`, which counts the loads."""
    loads = []
    monkeypatch.setattr(Text, "convert", lambda _, text: loads.append(text) or str(text))
    body = json.loads(json.dumps(body))
    hero = body.get("hero") or body["participants"][-1]["hero"]
    hero["name"] = type("Marked", (str,), {})("Ana")
    if in_batch:
        path, body = "/batch", {"requests": [{"path": path, "body": body}]}
    with pytest.raises(ValidationError):
        next(each for each in ENDPOINTS if each.path == path).load(body)
    assert len(loads) in (1, 2)


scalars = st.sampled_from(
    ["1", "1.50", "-0", "1" * 30, "1e400", "null", '":"', '"\\u003a"', '"\\ud800"', "NaN"]
)
documents = st.recursive(
    scalars,
    lambda inner: st.lists(st.tuples(st.sampled_from(["a", "b", ":"]), inner), max_size=3).map(
        lambda pairs: "{" + ",".join(f"{json.dumps(name)}:{value}" for name, value in pairs) + "}"
    ),
    max_leaves=6,
)


@given(documents)
@example('{"a":1,"a":"\\u003a"}')
def test_the_fast_parser_agrees_with_the_standard_one(text):
    raw = text.encode()
    assert repr(outcome(fast.parse_json, raw)) == repr(outcome(parsing.parse_json, raw))
