"""Makes the table of reasons in docs/errors.md."""

from pathlib import Path

from rollcheck.app import endpoints_by_tag
from rollcheck.core.reasons import REASONS

PAGE = Path(__file__).parent.parent / "docs/errors.md"
HEADING = "| reason | code | params | sentence |\n| --- | --- | --- | --- |\n"


def current_text():
    """The page, with its table made from the declared reasons."""
    endpoints_by_tag()  # Imports the games, which declare their own reasons.
    rows = [
        f"| `{name}` | `{each.code}` | {', '.join(f'`{param}`' for param in each.params)} "
        f"| `{each.sentence}` |\n"
        for name, each in sorted(REASONS.items())
    ]
    return PAGE.read_text("utf-8").partition(HEADING)[0] + HEADING + "".join(rows)
