"""The known answers for seeds, which every implementation of the dice must give."""

import json
from pathlib import Path

import pytest

VECTORS = json.loads((Path(__file__).parent.parent / "dice-vectors.json").read_bytes())
each_vector = pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["seed"])
