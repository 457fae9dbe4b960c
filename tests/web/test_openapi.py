import json

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.support.document import DOCUMENT, SCHEMAS, TEXT
from tests.support.harness import BIN, MIB, ROOT, run

OPERATIONS = [
    pytest.param(method, path, operation, id=operation["operationId"])
    for path, item in DOCUMENT["paths"].items()
    for method, operation in item.items()
]


def test_the_committed_document_is_the_served_one(both):
    assert both.send("GET", "/openapi.yaml").text == TEXT, "stale: run `make openapi`"
    assert both.get("/openapi.json") == DOCUMENT


def test_it_is_valid_openapi_3_1():
    validate(DOCUMENT)
    assert DOCUMENT["openapi"] == "3.1.0"


def test_every_field_is_described():
    bare = [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field, about in schema.get("properties", {}).items()
        if not about.get("description")
    ]
    assert bare == []


def test_a_request_field_has_one_type():
    request = SCHEMAS["PteCheckRequest"]
    assert request["required"] == ["success_rating"]
    assert request["additionalProperties"] is False
    types = {name: field["type"] for name, field in request["properties"].items()}
    assert (types["seed"], types["advantage"], types["faces"]) == ("string", "integer", "array")


@pytest.mark.parametrize("union", ["BatchItem", "BatchResult"])
def test_a_batch_is_a_union_of_every_other_post(union):
    mapping = SCHEMAS[union]["discriminator"]["mapping"]
    posts = {path: item["post"] for path, item in DOCUMENT["paths"].items() if "post" in item}
    assert set(mapping) == set(posts) - {"/batch"}
    assert [each["$ref"] for each in SCHEMAS[union]["oneOf"]] == list(mapping.values())
    for path, ref in mapping.items():
        own = (
            posts[path]["requestBody"] if union == "BatchItem" else posts[path]["responses"]["200"]
        )
        variant = SCHEMAS[ref.rpartition("/")[2]]["properties"]
        assert variant["path"]["enum"] == [path]
        assert variant["body"]["$ref"] == own["content"]["application/json"]["schema"]["$ref"]


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS)
def test_each_example_gets_the_response_shown(live_api, method, path, operation):
    if method == "post":
        response = live_api.ok(
            path, operation["requestBody"]["content"]["application/json"]["example"]
        )
    else:
        values = {each["name"]: each["example"] for each in operation.get("parameters", [])}
        response = live_api.get(path.format(**values))
    assert response == operation["responses"]["200"]["content"]["application/json"]["example"]


@pytest.mark.parametrize(
    ("name", "method", "path", "options"),
    [
        ("ContentTooLarge", "POST", "/pte/check", {"data": bytes(MIB + 1)}),
        ("UnsupportedMediaType", "POST", "/pte/check", {"headers": {"Content-Encoding": "gzip"}}),
        ("UnprocessableContent", "POST", "/fdb/check", {"json": {"lable": "Climb"}}),
        ("Error", "GET", "/pte/check", {}),
    ],
)
def test_each_error_example_is_a_real_response(api, name, method, path, options):
    [content] = DOCUMENT["components"]["responses"][name]["content"].values()
    assert api.send(method, path, **options).json == content["example"]


def check_against(name, value):
    Draft202012Validator(DOCUMENT | {"$ref": name}).validate(value)


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS)
def test_each_example_fits_its_schema(method, path, operation):
    for part in filter(None, [operation.get("requestBody"), operation["responses"]["200"]]):
        content = part["content"]["application/json"]
        check_against(content["schema"]["$ref"], content["example"])


def test_the_manuals_hero_fits_its_schema():
    hero = json.loads((ROOT / "docs/examples/ana.json").read_bytes())
    check_against("#/components/schemas/FdbHero", hero)


@pytest.mark.slow
def test_schemathesis_finds_no_5xx_and_no_response_outside_its_schema(live, tmp_path):
    checks = (
        "not_a_server_error,status_code_conformance,content_type_conformance,"
        "response_headers_conformance,response_schema_conformance,unsupported_method"
    )
    report = run(
        *(BIN / "schemathesis", "run", ROOT / "openapi.yaml", "--url", live.url),
        *("--checks", checks, "--seed", "1", "--max-examples", "60"),
        cwd=tmp_path,
    )
    assert f"Tested: {len(OPERATIONS)}" in report


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS)
def test_each_endpoint_really_sends_its_own_error_examples(api, method, path, operation):
    def shown(status):
        response = operation["responses"][status]
        if "$ref" in response:
            response = DOCUMENT["components"]["responses"][response["$ref"].rpartition("/")[2]]
        return response["content"]["application/problem+json"]["example"]

    if method.upper() == "POST":
        body = operation["requestBody"]["content"]["application/json"]["example"]
        assert api.post(path, b"a=b").json == shown("400")
        assert api.post(path, body | {"lable": "Jump"}).json == shown("422")
    elif "{" in path:
        assert api.send("GET", path.partition("{")[0]).json == shown("404")
        assert api.send("GET", path.partition("{")[0] + "five").json == shown("422")
    else:
        assert operation["responses"].keys() == {"200", "default"}
