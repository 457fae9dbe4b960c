"""The `rollcheck seed` command, which gives `find_seed` to test suites in any language."""

import json
import re
import sys
import time
from argparse import ArgumentParser
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

_QUIET_SECONDS = 1


def run(parser: ArgumentParser, arguments: Sequence[str]) -> None:
    parser.description = "Print the first seed whose response has what is wanted. Needs no service."
    parser.add_argument("path", metavar="PATH", help="a POST that rolls, such as /fdb/check")
    parser.add_argument("body", metavar="BODY", help="its JSON, or @file, or - for standard input")
    parser.add_argument(
        "--want",
        action="append",
        required=True,
        metavar="FIELD=VALUE",
        help="such as outcome=tie or 'result>=18'; the value is JSON, or else text",
    )
    parser.add_argument("--prefix", default="", metavar="TEXT", help="try TEXT0, TEXT1 and so on")
    given = parser.parse_args(arguments)
    from rollcheck.testing.seeds import CANDIDATES, find_seed

    try:
        with closing(_candidates(given.prefix, CANDIDATES)) as candidates:
            seed = find_seed(given.path, _body(given.body), _wanted(given.want), candidates)
    except ValueError as error:
        parser.error(str(error))
    except OSError as error:
        parser.error(f"cannot read {given.body[1:]!r}: {error.strerror}")
    except LookupError as error:
        parser.exit(1, f"rollcheck: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130)
    sys.stdout.buffer.write(f"{seed}\n".encode())


def _body(argument: str) -> bytes:
    if argument == "-":
        return sys.stdin.buffer.read()
    return Path(argument[1:]).read_bytes() if argument.startswith("@") else argument.encode()


def _wanted(pairs: Sequence[str]) -> dict[str, Any]:
    want = {}
    for pair in pairs:
        found = re.fullmatch(r"\s*([^<>=]+?)\s*(?:=|([<>]=?))\s*(.*?)\s*", pair, re.DOTALL)
        if not found or (path := found[1] + (found[2] or "")) in want:
            raise ValueError(f"--want {pair!r}: give each field once, such as outcome=tie")
        text = found[3]
        try:
            want[path] = json.loads(text)
        except ValueError:
            want[path] = text
    return want


def _candidates(prefix: str, count: int) -> Generator[str, None, None]:
    """Yield the seeds to try. On a terminal, show the progress of a long search."""
    due = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
    line = ""
    try:
        for number in range(count):
            if time.monotonic() > due:
                due, line = time.monotonic() + 0.2, f"Tried {number:,} of {count:,} seeds"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield f"{prefix}{number}"
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
