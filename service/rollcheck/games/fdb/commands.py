"""The words of an FDB chat line, such as `climb str +1 adv dc 15 # The tower`."""

from typing import ClassVar

from rollcheck.core.chat.grammar import SOURCE_FIELDS, Command, Keyword, Name, Source
from rollcheck.core.chat.tokens import Token
from rollcheck.core.folding import plain_text
from rollcheck.core.reasons import Reason
from rollcheck.games.fdb.rules import KINDS_WITH_SCORE
from rollcheck.games.fdb.skills import SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES

_ATTRIBUTES = ATTRIBUTE_ALIASES | {name: name for name in ATTRIBUTES}
_SKILLS = {name: name for name in SKILL_NAMES} | SKILL_ALIASES | {"sixth, sense": "sixth"}
_OWN_DIE = ("d20", "1d20")

USAGE = Reason(
    "fdb_usage",
    "invalid",
    'Give a bonus and a DC, as in "!fdb +3 dc 15". You can add "adv", "dis" and "# a label", or '
    'roll "luck". With a hero, name an attribute ("str"), a save ("dex save") or a skill and its '
    f'attribute ("climb str"). The skills are {", ".join(SKILL_NAMES)}.',
)
NUMBER_WITHOUT_SIGN = Reason(
    "number_without_sign", "invalid", 'Is "{text}" a bonus or a DC? Type "+{text}" or "dc {text}".'
)
ARITHMETIC_ON_DC = Reason(
    "arithmetic_on_dc",
    "invalid",
    '"{text}" could change the DC or the roll. Give the DC as one number, and put a modifier '
    "before the DC.",
)
OPPONENT_BONUS = Reason(
    "opponent_bonus",
    "invalid",
    '"{text}" looks like an opponent\'s bonus. Let the opponent roll first, and then type the '
    'opponent\'s result after "vs".',
)
BONUS_COUNTED_TWICE = Reason(
    "bonus_counted_twice",
    "conflict",
    '"{text}" may already be the hero\'s bonus for "{check}". If it is, leave it out. If it is '
    "an extra modifier, write it with no die and no brackets.",
)
EMPTY_SUBJECT = Reason("empty_subject", "invalid", "The quotes are empty. Put a subject in them.")
NEEDS_HERO = Reason(
    "needs_hero", "required", '"{kind}" needs a hero. Without one, give the bonus, such as +3.'
)
NEEDS_ATTRIBUTE = Reason(
    "needs_attribute",
    "required",
    'Name an attribute with "{kind}": str, dex, con, int, wis or cha.',
)
TAKES_NO_ATTRIBUTE = Reason(
    "takes_no_attribute", "conflict", '"{kind}" takes no attribute, so leave out "{attribute}".'
)
TAKES_NO_MODIFIER = Reason(
    "takes_no_modifier", "conflict", '"{kind}" takes no modifier, so leave out "{modifiers}".'
)
TOO_MANY_MODIFIERS = Reason(
    "too_many_modifiers", "wrong_length", "There are too many modifiers. Add some of them up."
)
TAKES_NO_SUBJECT = Reason(
    "takes_no_subject",
    "conflict",
    'A subject, such as "{subject}", goes only with create or recall. A label follows "#".',
)
HERO_DOES_NOT_KNOW = Reason(
    "hero_does_not_know", "unknown_subject", 'The hero does not know "{subject}".'
)


class FdbCommand(Command):
    """Reads an FDB line. Its phrases can come in any order."""

    game = "fdb"
    usage = USAGE
    words: ClassVar = {
        **dict.fromkeys(("dc", "vs dc", "vs. dc"), Keyword("dc")),
        **dict.fromkeys(("vs", "vs."), Keyword("dc", signed=OPPONENT_BONUS)),
        "luck": Name({"kind": "luck"}),
        **dict.fromkeys(("save", "saving throw"), Name({"kind": "save"})),
        **{word: Name({"attribute": name}) for word, name in _ATTRIBUTES.items()},
        **{word: Name({"kind": "skill", "skill": name}) for word, name in _SKILLS.items()},
        **{word: Source(field) for word, field in SOURCE_FIELDS.items()},
    }
    player_errors: ClassVar = {
        ("score", "required"): NEEDS_HERO,
        ("rank", "required"): NEEDS_HERO,
        ("attribute", "required"): NEEDS_ATTRIBUTE,
        ("attribute", "conflict"): TAKES_NO_ATTRIBUTE,
        ("modifiers", "conflict"): TAKES_NO_MODIFIER,
        ("modifiers", "wrong_length"): TOO_MANY_MODIFIERS,
        ("subject", "conflict"): TAKES_NO_SUBJECT,
        ("subject", "unknown_subject"): HERO_DOES_NOT_KNOW,
    }
    has_die = False
    # In "1d20+5" and "str (+2)", players usually write their whole bonus.
    whole_bonus = ""

    def read_number(self, token: Token) -> None:
        value, gap, text = self.value_of(token), token.gap, token.text
        if text[0] not in "+-":
            self.fail(NUMBER_WITHOUT_SIGN, text=text)
        stands_apart = "," in gap or (gap.endswith(" ") and " " not in text)
        if type(self.previous) is Keyword and not stands_apart:
            self.fail(ARITHMETIC_ON_DC, text=self.typed["dc"] + gap + text)
        if type(self.previous) is Name and gap.endswith(("(", "[")):
            self.whole_bonus = text
        modifiers = self.fields.setdefault("modifiers", [])
        self.typed["modifiers"] = self.typed[f"modifiers/{len(modifiers)}/value"] = text
        modifiers.append({"value": value})

    def read_dice(self, token: Token) -> None:
        in_place = token is self.tokens[0] or "roll" in token.gap
        if self.has_die or token.text not in _OWN_DIE or not in_place:
            super().read_dice(token)
        self.has_die = True

    def read_quoted(self, text: str) -> None:
        if not plain_text(text):
            self.fail(EMPTY_SUBJECT)
        self.put("subject", text, text)

    def finish(self) -> None:
        if "kind" not in self.fields:
            kind = "attribute" if "attribute" in self.fields else "plain"
            self.put("kind", kind, self.typed.get("attribute", ""))
        bonus = self.typed.get("modifiers") if self.has_die else self.whole_bonus
        if bonus and self.fields["kind"] in KINDS_WITH_SCORE:
            self.fail(BONUS_COUNTED_TWICE, text=bonus, check=self.typed["kind"])
