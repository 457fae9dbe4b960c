"""`POST /batch`: many operations in one request. Every declared `Operation` can be an item."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, ClassVar

from marshmallow import ValidationError
from msgspec import Struct, defstruct
from msgspec.structs import replace

from rollcheck.core.dice import child_seed, draw_seed
from rollcheck.core.reasons import Reason
from rollcheck.core.text import doc
from rollcheck.schema.base import Data, RequestSchema
from rollcheck.schema.fields import BoundedList, Choice, Nested, RawObject, load_each
from rollcheck.schema.rolls import Seed
from rollcheck.web.endpoints import Operation, without_seed

MAX_CHECKS = 1000
_TOO_MANY_CHECKS = Reason(
    "too_many_checks",
    "wrong_length",
    "Send at most {max} checks. This batch has {count}, because its items for {path} count as "
    "{part}.",
)
_SEED_IN_ITEM = Reason(
    "seed_in_batch_item",
    "unknown_field",
    'There is no field "seed" here. Send it in the item\'s "body", or beside "requests".',
)


class BatchRequest(Struct, frozen=True):
    """A validated batch."""

    seed: str | None
    paths: list[str]
    requests: list[Any]  # As each operation's schema loaded them.
    checks_by_path: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class BatchOperation(Operation):
    """The operation that runs other operations."""

    operations: Mapping[str, Operation]
    variants: Mapping[str, str]  # For each path, the OpenAPI name of its item and its result.

    def load(self, body: Any) -> BatchRequest:
        envelope = self.schema.load(body)
        items = envelope["requests"]
        paths = [item["path"] for item in items]
        checks = Counter(paths)
        for path in checks:
            operation = self.operations[path]
            if operation.counted_list:
                bodies = [each.get("body") for each in items if each["path"] == path]
                checks[path] = sum(map(operation.count_checks, bodies))
            else:  # For speed: every body counts the same, so none is looked at.
                checks[path] *= operation.counts_as
        if (total := sum(checks.values())) > MAX_CHECKS:
            [(path, _)] = (checks - Counter(paths)).most_common(1)
            message = _TOO_MANY_CHECKS(max=MAX_CHECKS, count=total, path=path, part=checks[path])
            raise ValidationError(message, "requests")
        try:
            requests = load_each(self._load_body, items)
        except ValidationError as error:
            errors = {index: {"body": each} for index, each in error.messages_dict.items()}
            raise ValidationError({"requests": errors}) from None
        return BatchRequest(envelope.get("seed"), paths, requests, checks)

    def _load_body(self, item: Data) -> Any:
        return self.operations[item["path"]].schema.load(item.get("body", {}))

    def needs_seed(self, loaded: BatchRequest) -> bool:
        items = zip(loaded.paths, loaded.requests, strict=True)
        return any(self.operations[path].needs_seed(request) for path, request in items)

    def checks_by_path(self, body: Any, loaded: BatchRequest) -> dict[str, int]:
        return loaded.checks_by_path


def batch_operation(operations: Sequence[Operation]) -> BatchOperation:
    """Build the batch endpoint for these operations."""
    by_path = {each.path: each for each in operations}
    variants: dict[str, str] = {}
    for each in operations:  # The first operation with a response type uses that type's name.
        name = each.response_type.__name__
        own_name = each.name[0].upper() + each.name[1:]
        variants[each.path] = own_name if name in variants.values() else name
    # A result type for each path, so that the response is a union discriminated by it.
    results = {
        each.path: defstruct(
            f"{variants[each.path]}Result",
            [
                (
                    "body",
                    Annotated[
                        each.response_type, doc("The response that its own endpoint would give.")
                    ],
                )
            ],
            tag_field="path",
            tag=each.path,
            gc=False,  # For speed. It is safe, because a result is never in a reference cycle.
        )
        for each in operations
    }
    any_result: Any = reduce(or_, results.values())
    response_type = defstruct(
        "Batch",
        [
            (
                "seed",
                Annotated[str, doc("Send it with the same request to get the same response.")],
            ),
            ("results", Annotated[list[any_result], doc("In request order.")]),
        ],
        namespace={"__doc__": "The responses to a batch."},
    )

    # For speed: one look-up gives all that an item needs.
    steps = {each.path: (each.rolls, each.resolve, results[each.path]) for each in operations}

    def resolve(batch: BatchRequest) -> Struct:
        seed = batch.seed or draw_seed()
        responses = []
        for index, (path, request) in enumerate(zip(batch.paths, batch.requests, strict=True)):
            rolls, resolve_item, result_type = steps[path]
            if rolls and getattr(request, "seed", "") is None and request.faces is None:
                request = replace(request, seed=child_seed(seed, index))
            responses.append(result_type(resolve_item(request)))
        return response_type(seed, responses)

    resolve.__annotations__["return"] = response_type

    examples = [{"path": each.path, "body": without_seed(each.example)} for each in operations[:2]]
    return BatchOperation(
        path="/batch",
        name="runBatch",
        summary="Send many requests at once",
        description="Any mix of the other POSTs, under one seed. One bad item fails them all.",
        schema=_batch_schema(operations),
        resolve=resolve,
        example={"seed": "42", "requests": examples},
        operations=by_path,
        variants=variants,
    )


def _batch_schema(operations: Sequence[Operation]) -> RequestSchema:
    """Build the schema of a batch whose items can be these operations."""
    paths = [each.path for each in operations]
    lists = sorted({each.counted_list for each in operations if each.counted_list})
    costs = [f"Each of an item's `{name}` counts as one. " for name in lists]
    costs += [f"`{op.path}` counts as {op.counts_as}. " for op in operations if op.counts_as > 1]

    class ItemSchema(RequestSchema):
        """One item. Its body is loaded later, after the size of the whole batch is checked."""

        hints: ClassVar = {"seed": _SEED_IN_ITEM}
        body = RawObject("The request for that path.", RequestSchema)
        path = Choice(
            "The operation's path. A batch cannot hold a batch.",
            paths,
            {alias: each for each in paths for alias in (f"{each}/", each[1:])},
            required=True,
        )

    class BatchRequestSchema(RequestSchema):
        """Loads the batch's seed and its list of items."""

        seed = Seed()
        requests = BoundedList(
            f"The requests: at most {MAX_CHECKS} checks. {''.join(costs)}"
            "Item i with no `seed` or `faces` of its own is given child seed i.",
            Nested("One request.", ItemSchema),
            1,
            MAX_CHECKS,
            required=True,
        )

    return BatchRequestSchema()
