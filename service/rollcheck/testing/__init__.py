"""The test kit: `find_seed`, the `rollcheck seed` command and the pytest plugin."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rollcheck.testing.seeds import find_seed as find_seed
else:

    def __getattr__(name: str) -> Any:
        """Import `find_seed` on first use. It needs Flask, and pytest always loads this."""
        if name != "find_seed":
            raise AttributeError(name)
        from rollcheck.testing.seeds import find_seed

        return find_seed
