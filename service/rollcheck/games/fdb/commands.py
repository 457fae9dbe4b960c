"""The words of an FDB chat line, such as `climb str +1 adv dc 15 # The tower`."""

import re
from itertools import pairwise
from typing import ClassVar

from msgspec.structs import replace

from rollcheck.core.chat import errors
from rollcheck.core.chat.command import Command, value_of
from rollcheck.core.chat.errors import MOVE_IT, WHERE_A_LABEL_GOES, CommandError
from rollcheck.core.chat.labels import END, SIGNED_NUMBER, START
from rollcheck.core.chat.phrases import Phrase
from rollcheck.core.chat.tokens import DICE
from rollcheck.core.chat.words import SOURCE_FIELDS, Confirmation, Keyword, Name, Source, any_of
from rollcheck.core.folding import plain_text
from rollcheck.core.reasons import Reason
from rollcheck.games.fdb.rules import KINDS_WITH_SCORE, AttemptRequest
from rollcheck.games.fdb.skills import SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES

_ATTRIBUTES = ATTRIBUTE_ALIASES | {name: name for name in ATTRIBUTES}
_SKILLS = {name: name for name in SKILL_NAMES} | SKILL_ALIASES | {"sixth, sense": "sixth"}
_HERO_WORDS = {
    **dict.fromkeys(("save", "saving throw"), Name({"kind": "save"})),
    **{word: Name({"attribute": name}) for word, name in _ATTRIBUTES.items()},
    **{word: Name({"kind": "skill", "skill": name}) for word, name in _SKILLS.items()},
}
_HERO_WORD = any_of(_HERO_WORDS) + END
_BONUS = re.compile(SIGNED_NUMBER)
_BONUS_OF_HERO = re.compile(f"{SIGNED_NUMBER}|{START}{_HERO_WORD}")
_JOINED = re.compile(rf"(?<!\d)(1?d20)(?: ?\+ ?(?={_HERO_WORD})|(?={any_of(SOURCE_FIELDS)}\b))")
_EM_DASH = re.compile("[\u2014\u2015\u2e3a\u2e3b\ufe31\ufe58]")
_DC = Keyword("dc", is_text_in_label=True)
_OWN_DIE = ("d20", "1d20")
_NEED_A_HERO = ("kind", "attribute", "subject")
_LOWEST_LIKELY_DC = 5  # A smaller number after a dash is almost surely a penalty.
_LOWEST_COPIED_BONUS = 3  # A smaller modifier is usually the GM's.

USAGE = Reason(
    "fdb_usage",
    "invalid",
    'Give a bonus and a DC, as in "!fdb +3 dc 15". You can add "adv", "dis" and "# a label", or '
    'roll "luck". With a hero, name an attribute ("str"), a save ("dex save") or a skill and its '
    'attribute ("climb str"). The hero\'s bonus is then added for you, so give only an extra '
    f"modifier. The skills are {', '.join(SKILL_NAMES)}.",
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
    "an extra modifier, write it after a comma, with no die and no brackets.",
)
BONUS_COPIED = Reason(
    "bonus_copied_from_sheet",
    "conflict",
    '"{text}" is the hero\'s own bonus, which is added for you. Leave it out, as in "{check}". If '
    'it is an extra modifier, put a comma directly before it, as in "{check}, {text}".',
)
BONUS_IN_LABEL = Reason(
    "bonus_in_label",
    "invalid",
    f'{MOVE_IT} If the roll has no bonus, add "+0" to it, as in "+0 # ...".',
)
DASH_BEFORE_NUMBER = Reason(
    "dash_before_number",
    "invalid",
    'Is "{text}" a penalty or a DC? Type "-{number}" or "dc {number}".',
)
BONUS_WITHOUT_HERO = Reason(
    "bonus_without_hero",
    "required",
    '"{check}" needs a hero. If the line already has your whole bonus, type "{line}".',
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
    f'A subject, such as "{{subject}}", goes only with create or recall. {WHERE_A_LABEL_GOES}',
)
HERO_DOES_NOT_KNOW = Reason(
    "hero_does_not_know", "unknown_subject", 'The hero does not know "{subject}".'
)


class FdbCommand(Command):
    """Reads an FDB line. Its phrases can come in any order."""

    game = "fdb"
    other_prefixes = ("!r", "!roll")
    usage = USAGE
    example = "+3 dc 15 # Jump"
    words: ClassVar = {
        **dict.fromkeys(("dc", "vs dc", "vs. dc", "against dc"), _DC),
        **dict.fromkeys(("vs", "vs.", "against"), replace(_DC, sign_error=OPPONENT_BONUS)),
        **{f"{kind} check": Confirmation("kind", kind) for kind in ("skill", "attribute")},
        "luck": Name({"kind": "luck"}),
        **_HERO_WORDS,
        **{word: Source(field) for word, field in SOURCE_FIELDS.items()},
    }
    added_fields = ("modifier", "modifiers", "advantage", "disadvantage")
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
    die = ""  # The game's own die, if the line names it.
    modifiers: tuple[Phrase, ...] = ()

    @staticmethod
    def add_spaces(roll: str) -> str:
        """Read "1d20+dex" as "1d20 dex", and "d20adv" as "d20 adv"."""
        return _JOINED.sub(r"\1 ", roll) if "d20" in roll else roll

    def read_number(self, phrase: Phrase) -> None:
        value, text = value_of(phrase.text), phrase.text
        if text[0] not in "+-":
            for token, die in pairwise(self.line.tokens):  # "2 d20"
                if token.text == text and die.text[:1] == "d" and DICE.fullmatch(die.text):
                    typed = text + die.gap + die.text
                    raise CommandError(errors.OTHER_DICE, text=typed, example="+3")
            raise CommandError(NUMBER_WITHOUT_SIGN, text=text)
        self.typed["modifiers"] = self.typed[f"modifiers/{len(self.modifiers)}/value"] = text
        self.fields.setdefault("modifiers", []).append({"value": value})
        self.modifiers += (phrase,)

    def read_dice(self, phrase: Phrase) -> None:
        # After a modifier, a die could be a second roll or an extra die.
        if self.die or phrase.text not in _OWN_DIE or (self.modifiers and "roll" not in phrase.gap):
            raise CommandError(errors.OTHER_DICE, text=phrase.text.split()[-1], example="+3")
        self.die = phrase.text

    def read_quoted(self, text: str) -> None:
        if not plain_text(text):
            raise CommandError(EMPTY_SUBJECT)
        self.put("subject", text, text)

    def finish(self) -> None:
        if "kind" not in self.fields:
            kind = "attribute" if "attribute" in self.fields else "plain"
            self.put("kind", kind, self.typed.get("attribute", ""))

    def check_dc_is_one_number(self) -> None:
        """In "dc 15+2", the number may change the DC or the roll."""
        for each in self.modifiers:
            stands_apart = "," in each.gap or (each.gap.endswith(" ") and " " not in each.text)
            if type(each.follows) is Keyword and not stands_apart:
                raise CommandError(ARITHMETIC_ON_DC, text=self.typed["dc"] + each.gap + each.text)

    def check_bonus_is_not_in_label(self) -> None:
        if self.line.label and self.fields["kind"] == "plain" and not self.modifiers:
            bonus = _BONUS if self.beside.get("hero") is None else _BONUS_OF_HERO
            # Every part is quoted, because moving only the "dex" of "dex save" rolls another check.
            if parts := bonus.findall(plain_text(self.line.label)):
                raise CommandError(BONUS_IN_LABEL, text=" ".join(parts))

    def check_modifiers_are_extra(self) -> None:
        """Refuse a number beside a hero's check that may be a DC, or the hero's whole bonus."""
        if not self.modifiers or self.fields["kind"] not in KINDS_WITH_SCORE:
            return
        check, values = self.typed["kind"], [each["value"] for each in self.fields["modifiers"]]
        if "dc" not in self.fields and -min(values) >= _LOWEST_LIKELY_DC:
            # An em dash, or a dash before a space, may be punctuation.
            roll = plain_text(_EM_DASH.sub("- ", self.line.marked))
            for number in re.findall("- ([0-9]+)", roll):
                if int(number) >= _LOWEST_LIKELY_DC:
                    raise CommandError(DASH_BEFORE_NUMBER, text=f"- {number}", number=number)
        if self.beside.get("hero") is None:
            raise CommandError(BONUS_WITHOUT_HERO, check=check, line=self.as_plain_check(values))
        # In "1d20+5" and "str (+2)", players usually write their whole bonus.
        for each in self.modifiers:
            if self.die or (type(each.follows) is Name and each.gap.endswith(("(", "["))):
                raise CommandError(BONUS_COUNTED_TWICE, text=each.text, check=check)

    def check_bonus_is_not_copied(self, check: AttemptRequest) -> None:
        """A modifier that equals the hero's own bonus was probably copied from the sheet."""
        if self.modifiers and check.kind in KINDS_WITH_SCORE:
            own = replace(check, modifier=None, modifiers=()).bonus().total
            for each in self.modifiers:
                is_after_comma = each.gap.rstrip().endswith(",")
                if value_of(each.text) == own >= _LOWEST_COPIED_BONUS and not is_after_comma:
                    raise CommandError(BONUS_COPIED, text=each.text, check=self.words_for_hero())

    checks = (check_dc_is_one_number, check_bonus_is_not_in_label, check_modifiers_are_extra)
    request_checks = (check_bonus_is_not_copied,)

    def words_for_hero(self) -> str:
        texts = dict.fromkeys(text for name, text in self.typed.items() if name in _NEED_A_HERO)
        return " ".join([errors.as_typed(text, self.line.text) for text in texts])

    def as_plain_check(self, modifiers: list[int]) -> str:
        """The same roll, with the words that need a hero moved to the label."""
        roll = [self.die + "".join([f"{value:+}" for value in modifiers])]
        roll += [word for word in ("adv", "dis") if SOURCE_FIELDS[word] in self.fields]
        if "dc" in self.fields:
            roll.append(f"dc {self.fields['dc']}")
        return f"{' '.join(roll)} # {self.words_for_hero()} {self.line.label}".rstrip()
