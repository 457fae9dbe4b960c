"""The benchmark. Prints Markdown tables; name sections to run only those. Needs Linux and wrk."""

import platform
import shutil
import sys
from importlib.metadata import version

from bench import in_process, over_http, overload
from bench.measuring import under_floor
from tests.support.harness import run

SECTIONS = {
    each.__name__: each for part in (over_http, in_process, overload) for each in part.SECTIONS
}

if unknown := set(sys.argv[1:]) - set(SECTIONS):
    sys.exit(f"No section {unknown}. There are: {', '.join(SECTIONS)}.")
if not shutil.which("wrk"):
    sys.exit("Install wrk first, such as with `apt-get install wrk`.")
packages = ("flask", "marshmallow", "gunicorn", "fastapi", "uvicorn", "d20", "icepool")
print(f"Python {platform.python_version()}, Node {run('node', '--version').strip()},", end=" ")
print(", ".join(f"{name} {version(name)}" for name in packages))
for name in sys.argv[1:] or SECTIONS:
    SECTIONS[name]()
sys.exit("\n".join(under_floor) or None)
