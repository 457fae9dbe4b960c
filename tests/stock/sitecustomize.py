"""With this folder on PYTHONPATH, every process runs without the modules that exist for speed.

STOCK_MODULES can name only one of them, for the benchmark.
"""

import os
import sys
from importlib import import_module
from types import ModuleType

STOCK = {
    "rollcheck.web.fast": {"Flask": "flask"},
    "rollcheck.schema.fast": {"Schema": "marshmallow", "parse_json": "rollcheck.schema.parsing"},
}


class StandIn(ModuleType):
    def __getattr__(self, name):
        if name not in STOCK[self.__name__]:
            raise AttributeError(name)
        return getattr(import_module(STOCK[self.__name__][name]), name)


sys.modules.update(
    {name: StandIn(name) for name in os.environ.get("STOCK_MODULES", "").split() or STOCK}
)
