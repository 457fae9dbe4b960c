"""Decides when a connection that makes too little progress must be closed."""

from msgspec import Struct

from rollcheck.server.limits import MIN_RATE, SLOW_SECONDS, STALL_SECONDS


class Usage(Struct, frozen=True):
    """A measurement of one connection."""

    held: int = 0  # Bytes of unanswered requests, and of responses that the client has not read.
    transferred: int = 0  # Bytes that the client has sent or read, in total.
    responded_at: float = 0  # When the last response was made.
    unsent: int = 0  # The part of `held` that is responses.


class Deadline(Struct):
    """The time at which a connection expires. Progress moves it forward."""

    keep_alive: float  # How long an idle connection stays open.
    at: float
    last: Usage = Usage()

    def update(self, now: float, usage: Usage, queued: bool, closing: bool) -> None:
        """Compare a new measurement with the last. Time in the queue is not the client's delay."""
        last, self.last = self.last, usage
        if queued or usage.responded_at > last.responded_at or bool(usage.held) != bool(last.held):
            self.at = now + (STALL_SECONDS if usage.held or closing else self.keep_alive)
        elif usage.held:
            earned = (usage.transferred - last.transferred) / MIN_RATE
            self.at = min(self.at + earned, now + STALL_SECONDS)

    def is_stalled(self, now: float) -> bool:
        """Whether a client that holds memory has fallen behind the minimum rate."""
        return self.at < now + STALL_SECONDS - SLOW_SECONDS
