"""The reasons why a request can be refused. Each has a stable name and one English sentence."""

from string import Formatter
from typing import Literal

Code = Literal[
    "required",
    "invalid",
    "out_of_range",
    "wrong_length",
    "unknown_field",
    "unknown_name",
    "unknown_subject",
    "conflict",
]

REASONS: dict[str, "Reason"] = {}


class Message(str):
    """An error's sentence, which keeps the reason and the values that it was made from."""

    reason: "Reason"
    code: Code
    params: dict[str, str]


class Reason:
    """One exact mistake. Call it with the values of its sentence to get a `Message`."""

    def __init__(self, name: str, code: Code, sentence: str) -> None:
        if name in REASONS:
            raise ValueError(f"The reason {name!r} is already declared.")
        REASONS[name] = self
        self.name, self.code, self.sentence = name, code, sentence
        placeholders = [placeholder for _, placeholder, _, _ in Formatter().parse(sentence)]
        self.params = tuple(dict.fromkeys(filter(None, placeholders)))

    def __call__(self, **values: object) -> Message:
        """Values that the sentence does not use are left out. None may hold English prose."""
        params = {name: str(values[name]) for name in self.params}
        message = Message(self.sentence.format_map(params))
        message.reason, message.code, message.params = self, self.code, params
        return message
