import pytest

pytest.importorskip("resource", reason="these test the gunicorn worker, which Windows does not run")
