"""Clients made by the manual's own openapi-generator commands, against the real service."""

import json
import re
import shlex

import pytest

from tests.clients import drivers
from tests.clients.future import NEW_FIELDS, later_release, upgraded
from tests.clients.plan import CALLS
from tests.support.harness import ROOT, need, run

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


def known_part(value):
    """Most generated models drop nulls when they write JSON, and some keep unknown fields."""
    if isinstance(value, dict):
        known = {name: each for name, each in value.items() if name not in NEW_FIELDS}
        return {name: known_part(each) for name, each in known.items() if each is not None}
    return list(map(known_part, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("language", ["java", "go", "python", "dart", "kotlin"])
def test_a_client_reads_this_release_and_a_later_one(live, tmp_path, language):
    if language == "kotlin":  # Moshi's models can only be compiled here; Gson's can be run.
        generate(language, tmp_path / "moshi", "--package-name", "moshi")
        generate(language, tmp_path, "-p", "serializationLibrary=gson")
    else:
        generate(language, tmp_path)
    for number, call in enumerate(CALLS):
        (tmp_path / f"{number}.json").write_text(json.dumps(call.body))
    run_client = getattr(drivers, language)(tmp_path)
    responses = [live.post(call.path, call.body) for call in CALLS]
    assert [response.status_code for response in responses] == [200] * (len(CALLS) - 1) + [422]
    today = [response.json() for response in responses]
    with later_release(live) as later_url:
        for url, bodies in [(live.url, today), (later_url, upgraded(today))]:
            for call, line, body in zip(CALLS, run_client(url).splitlines(), bodies, strict=True):
                assert known_part(json.loads(line)) == known_part(body), call.path
