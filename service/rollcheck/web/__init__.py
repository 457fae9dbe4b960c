"""Routes, batches, problems, OpenAPI and pages. Knows no game."""
