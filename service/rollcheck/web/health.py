"""The probe for load balancers and orchestrators."""

from typing import Annotated, Literal

from msgspec import Struct

from rollcheck import __version__
from rollcheck.core.text import doc
from rollcheck.web.endpoints import NEVER_CACHED, Lookup


class Health(Struct, frozen=True):
    """The service is up."""

    status: Annotated[Literal["ok"], doc("Always `ok`.")]
    version: Annotated[str, doc("The release that answered.")]


def health() -> Health:
    return Health("ok", __version__)


HEALTH = Lookup(
    path="/healthz",
    name="getHealth",
    summary="See whether the service is up",
    description="The service has no dependencies, so use this for both liveness and readiness.",
    resolve=health,
    headers=NEVER_CACHED,
)
