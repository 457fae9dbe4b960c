"""What the words of a chat line stand for: `climb str +1 adv dc 15 # The tower`."""

from typing import ClassVar

from rollcheck.core.folding import plain
from rollcheck.core.words import Command, Misread, quoted
from rollcheck.games.fdb.skills import SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES

_ATTRIBUTES = ATTRIBUTE_ALIASES | {name: name for name in ATTRIBUTES}
_SKILLS = {name: name for name in SKILL_NAMES} | SKILL_ALIASES
_NEEDS_HERO = "{kind} needs a hero. Without one, give the bonus, such as +3."
_NO_SUBJECT = 'A subject, such as {subject}, goes only with create or recall. A label follows "#".'


class FdbCommand(Command):
    game = "fdb"
    vocabulary = ("dc", "luck", "save", "str", "climb", "vs", *_ATTRIBUTES, *SKILL_NAMES)
    retold: ClassVar = {
        ("score", "required"): _NEEDS_HERO,
        ("rank", "required"): _NEEDS_HERO,
        ("attribute", "required"): "Name an attribute with {kind}: str, dex, con, int, wis or cha.",
        ("attribute", "conflict"): "{kind} takes no attribute, so leave out {attribute}.",
        ("modifiers", "conflict"): "{kind} takes no modifier, so leave out {modifiers}.",
        ("modifiers", "wrong_length"): "There are too many modifiers. Add some of them up.",
        ("subject", "conflict"): _NO_SUBJECT,
        ("subject", "unknown_subject"): "The hero does not know {subject}.",
    }

    def read(self) -> None:
        words, fields = self.words, self.fields
        while words:
            word = words.pop()
            if word in _ATTRIBUTES:
                self.put("attribute", _ATTRIBUTES[word], word)
            elif word in _SKILLS:
                if word == "sixth" and words[-1:] == ["sense"]:
                    words.pop()
                self.put("kind", "skill", word)
                fields["skill"] = _SKILLS[word]
            elif word in ("dc", "vs"):
                self.put_number_after(word, "dc")
            elif word in ("luck", "save"):
                self.put("kind", word, word)
            elif word[0] == '"':
                if not plain(word[1:-1]):
                    raise Misread("invalid", "The quotes are empty. Put a subject between them.")
                self.put("subject", word[1:-1], word[1:-1])
            elif not self.add_sources(word, counts=False):
                self.add_modifier(word)
        if "kind" not in fields:
            kind = "attribute" if "attribute" in fields else "plain"
            self.put("kind", kind, self.typed.get("attribute", ""))

    def add_modifier(self, word: str) -> None:
        value = self.number(word)
        if word[0] not in "+-":
            advice = f"Type {quoted(f'+{value}')} or {quoted(f'dc {value}')}."
            raise Misread("invalid", f"Is {quoted(word)} a bonus or a DC? {advice}")
        modifiers = self.fields.setdefault("modifiers", [])
        self.typed["modifiers"] = self.typed[f"modifiers/{len(modifiers)}/value"] = word
        modifiers.append({"value": value})
