"""The OpenAPI document as it is committed, which is what users make their clients from."""

import yaml

from tests.support.harness import ROOT

TEXT = (ROOT / "openapi.yaml").read_text("utf-8")
DOCUMENT = yaml.safe_load(TEXT)
SCHEMAS = DOCUMENT["components"]["schemas"]
