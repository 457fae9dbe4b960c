"""How long a worker's clients may take, and how much they may hold. docs/deploy.md states these."""

_KIB, _MIB = 1024, 1024 * 1024

MAX_HEAD = 32 * _KIB
MAX_HEADERS = 100

STALL_SECONDS = 20  # With no progress on a request or a response.
MIN_RATE = _KIB  # Bytes of progress that earn a second more.
KEEP_ALIVE_SECONDS = 75  # Outlasts a load balancer's usual 60, so the balancer closes first.
QUEUE_SECONDS = 10  # A request that waits longer for its turn is shed.
DRAIN_SECONDS = 8

MAX_CONNECTIONS = 4000
BACKLOG = 1024
# Linux doubles it. It is fixed because the kernel fills it even while the worker is busy.
RECEIVE_BUFFER = 16 * _KIB
MAX_HELD = 64 * _MIB  # Of unanswered requests and untaken responses, the kernel's share included.
LOG_BUFFER = 4 * _MIB
