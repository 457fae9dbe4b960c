"""Our gunicorn worker. Start at `loop.py`."""
