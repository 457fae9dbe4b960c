"""Routes, batches, errors, OpenAPI and pages. This package knows nothing about the games."""
