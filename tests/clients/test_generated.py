"""Clients made by the manual's own openapi-generator commands, against the real service."""

import json
import re
import shlex

import pytest

from tests.clients import drivers
from tests.clients.plan import CALLS
from tests.harness import ROOT, need, run

pytestmark = pytest.mark.slow

MANUAL = (ROOT / "docs/clients.md").read_text("utf-8")


def generate(language, folder, *more):
    [options] = re.findall(rf"\| `(-g {language}\b.*?)` \|", MANUAL)
    generator = [need("java"), "-XX:TieredStopAtLevel=1", "-jar", drivers.generator_jar()]
    run(
        *generator,
        "generate",
        "-i",
        ROOT / "openapi.yaml",
        "-o",
        folder,
        *shlex.split(options),
        *more,
    )


def without_nulls(value):
    """Most generated models leave them out when they write."""
    if isinstance(value, dict):
        return {name: without_nulls(each) for name, each in value.items() if each is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("language", ["java", "go", "python", "dart", "kotlin"])
def test_a_generated_client_makes_every_call_and_reads_each_response_whole(
    live, tmp_path, language
):
    if language == "kotlin":  # Moshi's models can only be compiled here; Gson's can be run.
        generate(language, tmp_path / "moshi", "--package-name", "moshi")
        generate(language, tmp_path, "-p", "serializationLibrary=gson")
    else:
        generate(language, tmp_path)
    for number, call in enumerate(CALLS):
        (tmp_path / f"{number}.json").write_text(json.dumps(call.body))
    printed = getattr(drivers, language)(tmp_path, live.url).splitlines()
    responses = [live.post(call.path, call.body) for call in CALLS]
    assert [response.status_code for response in responses] == [200] * (len(CALLS) - 1) + [422]
    for call, line, response in zip(CALLS, printed, responses, strict=True):
        assert without_nulls(json.loads(line)) == without_nulls(response.json()), call.path
