import gzip
import re

import pytest

from tests.support.harness import ROOT

PATHS = ["/static/playground/main.js", "/swagger-ui/swagger-ui-bundle.js", "/openapi.json"]


@pytest.mark.parametrize("path", PATHS)
def test_a_file_is_compressed_for_those_who_ask_and_is_not_sent_twice(api, path):
    plain = api.send("GET", path, headers={"Accept-Encoding": "gzip;q=0"})
    packed = api.send("GET", path, headers={"Accept-Encoding": "br, gzip"})
    assert "Content-Encoding" not in plain.headers
    assert (packed.headers["Content-Encoding"], packed.headers["Vary"]) == (
        "gzip",
        "Accept-Encoding",
    )
    assert gzip.decompress(packed.data) == plain.data
    again = api.send("GET", path, headers={"If-None-Match": packed.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")


def test_browsers_can_cache_swagger_ui_only_under_its_real_version(api):
    [script] = re.findall(r'"\.(/swagger-ui/[^"]+\.js[^"]*)"', api.send("GET", "/docs").text)
    assert api.send("GET", script).cache_control.max_age >= 86400
    assert api.send("GET", f"{script}.1").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/static/../app.py", "/static/playground", "/static/%00"])
def test_only_static_files_are_served(api, path):
    api.problem(api.send("GET", path), 404)


@pytest.mark.parametrize(
    "feature", [r"light-dark\(", r"color-mix\(", r"@media[^{]*[<>]", r"\(\?<[=!]", r"\.groupBy\("]
)
def test_the_playground_uses_no_feature_that_safari_16_lacks(feature):
    files = list((ROOT / "service/rollcheck/static/playground").rglob("*.*"))
    assert files
    assert [each.name for each in files if re.search(feature, each.read_text("utf-8"))] == []
