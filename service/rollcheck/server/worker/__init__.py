"""The gunicorn worker: an event loop that reads requests, schedules them and calls the app."""
