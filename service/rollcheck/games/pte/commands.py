"""What the words of a chat line stand for: `12 adv crit 2 bane 1 # Pick the lock`."""

from typing import ClassVar

from rollcheck.core.words import Command, Misread, quoted

_KEYWORDS = {"crit": "critical_rating", "bane": "bane"}


class PteCommand(Command):
    game = "pte"
    vocabulary = _KEYWORDS
    retold: ClassVar = {
        ("success_rating", "required"): 'Start with the Success Rating, as in "!pte 12 adv".'
    }

    def read(self) -> None:
        words = self.words
        if self.number_follows():
            word = words.pop()
            self.put("success_rating", self.number(word), word)
        while words:
            word = words.pop()
            if word in _KEYWORDS:
                self.put_number_after(word, _KEYWORDS[word])
            elif not self.add_sources(word, counts=True):
                self.number(word)
                advice = 'Only the Success Rating stands alone, and first: "12 crit 2 bane 1".'
                raise Misread("invalid", f"It is not clear what {quoted(word)} is. {advice}")
