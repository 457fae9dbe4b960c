"""The limits on time and memory for a worker's clients. docs/deploy.md lists them too."""

KIB, MIB = 1024, 1024 * 1024

MAX_HEAD = 32 * KIB  # The request line and the headers together.
MAX_HEADERS = 100

STALL_SECONDS = 20  # How long a request or a response may make no progress.
MIN_RATE = KIB  # Each this many bytes of progress add one second to that time.
SLOW_SECONDS = 2  # When memory is short, a request this far behind that rate is refused first.
HOLD_SECONDS = 60  # When memory is short, a response that is older than this may be cut off.
QUEUE_SECONDS = 10  # A request that waits longer in the queue gets a 503.
ABANDONED_SECONDS = 2  # The same, counted from when its client closed the connection.
DRAIN_SECONDS = 8  # How long requests may take to finish after SIGTERM.

MAX_CONNECTIONS = 4000
BACKLOG = 1024
# Linux doubles this size. It is fixed because the kernel fills the buffer while the worker is busy.
RECEIVE_BUFFER = 16 * KIB
MAX_HELD = 64 * MIB  # For unanswered requests and unread responses, in the kernel too.
LOG_BUFFER = 4 * MIB
