"""Decides when a connection that makes too little progress must be closed."""

from time import monotonic

from msgspec import Struct

from rollcheck.server.limits import MIN_RATE, SLOW_SECONDS, STALL_SECONDS


class Usage(Struct, frozen=True):
    """A measurement of one connection."""

    held: int = 0  # Bytes of unanswered requests, and of responses that the client has not read.
    transferred: int = 0  # Bytes that the client has sent or read, in total.
    responses: int = 0  # Responses written, in total.
    unsent: int = 0  # The part of `held` that is responses.


class Deadline:
    """The time at which a connection expires. Progress moves it forward."""

    def __init__(self, keep_alive: float) -> None:
        self.keep_alive = keep_alive  # How long an idle connection stays open.
        self.at = monotonic() + STALL_SECONDS
        self.last = Usage()

    def update(self, now: float, usage: Usage, queued: bool, closing: bool) -> None:
        """Compare a new measurement with the last. Time in the queue is not the client's delay."""
        last, self.last = self.last, usage
        if queued or usage.responses > last.responses or bool(usage.held) != bool(last.held):
            self.at = now + (STALL_SECONDS if usage.held or closing else self.keep_alive)
        elif usage.held:
            earned = (usage.transferred - last.transferred) / MIN_RATE
            self.at = min(self.at + earned, now + STALL_SECONDS)

    def is_stalled(self, now: float) -> bool:
        """Whether a client that holds memory has fallen behind the minimum rate."""
        return self.at < now + STALL_SECONDS - SLOW_SECONDS
