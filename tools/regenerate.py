"""Writes openapi.yaml and the table in docs/errors.md. `make openapi` runs this."""

from rollcheck.app import create_app
from tools import errors_page


def regenerate(app, document_file, page_file):
    """Writes nothing unless both texts can be made."""
    app.testing = True  # An error is then raised, and does not become a response.
    response = app.test_client().get("/openapi.yaml")
    if response.status_code != 200:
        raise SystemExit(f"/openapi.yaml gave {response.status}: {response.text}")
    page = errors_page.current_text()
    document_file.write_bytes(response.data)
    page_file.write_text(page, "utf-8")


if __name__ == "__main__":
    regenerate(create_app(), errors_page.PAGE.parents[1] / "openapi.yaml", errors_page.PAGE)
