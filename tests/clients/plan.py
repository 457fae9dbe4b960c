"""What every generated client must do, read from the OpenAPI document."""

from dataclasses import dataclass

from tests.support.document import DOCUMENT, SCHEMAS


@dataclass
class Call:
    path: str
    api: str  # The class that a generator makes of its tag, less the ending.
    method: str
    request: str
    response: str
    body: dict
    required: bool


def _name(ref):
    return ref.rpartition("/")[2]


def _call(path, body=None):
    post = DOCUMENT["paths"][path]["post"]
    sent = post["requestBody"]["content"]["application/json"]
    response = post["responses"]["200"]["content"]["application/json"]["schema"]
    api = post["tags"][0].title().replace(" ", "")
    types = _name(sent["schema"]["$ref"]), _name(response["$ref"])
    return Call(
        path,
        api,
        post["operationId"],
        *types,
        body or sent["example"],
        post["requestBody"]["required"],
    )


POSTS = [_call(path) for path, item in DOCUMENT["paths"].items() if "post" in item]
MIXED = [{"path": each.path, "body": each.body} for each in POSTS if each.path != "/batch"]
CALLS = [
    *POSTS,
    _call("/batch", {"seed": "Þórr 🎲", "requests": MIXED}),
    _call("/fdb/check", {"kind": "luck", "seed": "42"}),  # Its lists are never set.
    _call("/fdb/check", {"kind": "save"}),  # A 422.
]
# By path: the types of its item and its result in a batch.
ITEMS, RESULTS = (
    {path: _name(ref) for path, ref in SCHEMAS[union]["discriminator"]["mapping"].items()}
    for union in ("BatchItem", "BatchResult")
)
