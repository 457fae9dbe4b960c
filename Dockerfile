ARG BASE=python:3.15-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /src
RUN python3 -m venv /opt/rollcheck
COPY requirements.lock ./
RUN /opt/rollcheck/bin/pip download --no-cache-dir --only-binary :all: --require-hashes \
        --dest locked -r requirements.lock
COPY pyproject.toml hatch_build.py README.md ./
COPY service service
# With no index, the build backend and the dependencies can only be the locked ones.
RUN ROLLCHECK_COMPILE=1 /opt/rollcheck/bin/pip install --no-cache-dir --no-index --find-links locked . \
    && /opt/rollcheck/bin/pip uninstall --yes pip

FROM ${BASE}
COPY --from=build /opt/rollcheck /opt/rollcheck
# All that is written goes to /dev/shm, which stays writable when the root is read-only.
ENV PATH=/opt/rollcheck/bin:/usr/local/bin:/usr/bin:/bin \
    ROLLCHECK_HOST=0.0.0.0 \
    ROLLCHECK_URL_FILE=/dev/shm/rollcheck.url \
    PORT=8000 \
    TMPDIR=/dev/shm
USER 10001:10001
EXPOSE 8000
# It asks where the service says that it is, as a flag may outrank PORT.
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["python3", "-c", \
    "import http.client as h, os; c = h.HTTPConnection(open(os.environ['ROLLCHECK_URL_FILE']).read().removeprefix('http://')); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# No shell in between, so gunicorn is process 1 and gets the signals.
ENTRYPOINT ["rollcheck"]
