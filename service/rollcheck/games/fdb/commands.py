"""The words of an FDB chat line, such as `climb str +1 adv dc 15 # The tower`."""

from typing import ClassVar

from rollcheck.core.chat.errors import OTHER_DICE, WHERE_A_LABEL_GOES
from rollcheck.core.chat.grammar import Command
from rollcheck.core.chat.tokens import DICE, Token, as_typed
from rollcheck.core.chat.words import SOURCE_FIELDS, Confirmation, Keyword, Name, Source
from rollcheck.core.folding import plain_text
from rollcheck.core.reasons import Reason
from rollcheck.games.fdb.rules import KINDS_WITH_SCORE
from rollcheck.games.fdb.skills import SKILL_ALIASES, SKILL_NAMES
from rollcheck.games.fdb.tables import ATTRIBUTE_ALIASES, ATTRIBUTES

_ATTRIBUTES = ATTRIBUTE_ALIASES | {name: name for name in ATTRIBUTES}
_SKILLS = {name: name for name in SKILL_NAMES} | SKILL_ALIASES | {"sixth, sense": "sixth"}
_OWN_DIE = ("d20", "1d20")
_NEED_A_HERO = ("kind", "attribute", "subject")
_LOWEST_LIKELY_DC = 5  # A smaller number after a dash is almost surely a penalty.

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
    "an extra modifier, write it with no die and no brackets.",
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
    usage = USAGE
    words: ClassVar = {
        **dict.fromkeys(("dc", "vs dc", "vs. dc", "against dc"), Keyword("dc")),
        **dict.fromkeys(("vs", "vs.", "against"), Keyword("dc", signed=OPPONENT_BONUS)),
        **{f"{kind} check": Confirmation("kind", kind) for kind in ("skill", "attribute")},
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
    die = ""  # The game's own die, if the line names it.
    # In "1d20+5" and "str (+2)", players usually write their whole bonus.
    whole_bonus = ""

    def read_number(self, token: Token) -> None:
        value, gap, text = self.value_of(token), token.gap, token.text
        if text[0] not in "+-":
            following = self.tokens[self.position]
            if following.text[:1] == "d" and DICE.fullmatch(following.text):  # "2 d20"
                self.fail(OTHER_DICE, text=text + following.gap + following.text)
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
        # After a modifier, a die could be a second roll or an extra die.
        in_place = "modifiers" not in self.fields or "roll" in token.gap
        if self.die or token.text not in _OWN_DIE or not in_place:
            super().read_dice(token)
        self.die = token.text

    def read_quoted(self, text: str) -> None:
        if not plain_text(text):
            self.fail(EMPTY_SUBJECT)
        self.put("subject", text, text)

    def finish(self) -> None:
        if "kind" not in self.fields:
            kind = "attribute" if "attribute" in self.fields else "plain"
            self.put("kind", kind, self.typed.get("attribute", ""))
        if "modifiers" in self.fields and self.fields["kind"] in KINDS_WITH_SCORE:
            self.check_modifiers_of_hero()

    def check_modifiers_of_hero(self) -> None:
        """Refuse a number that may not be an extra modifier for the hero's check."""
        check, values = self.typed["kind"], [each["value"] for each in self.fields["modifiers"]]
        if "dc" not in self.fields and -min(values) >= _LOWEST_LIKELY_DC:
            for number in self.line.numbers_after_a_pause():
                if int(number) >= _LOWEST_LIKELY_DC:
                    self.fail(DASH_BEFORE_NUMBER, text=f"- {number}", number=number)
        if self.beside.get("hero") is None:
            self.fail(BONUS_WITHOUT_HERO, check=check, line=self.with_names_as_label(values))
        if bonus := self.typed["modifiers"] if self.die else self.whole_bonus:
            self.fail(BONUS_COUNTED_TWICE, text=bonus, check=check)

    def with_names_as_label(self, modifiers: list[int]) -> str:
        """The same roll as a plain check, with the words that need a hero moved to the label."""
        fields, typed = self.fields, self.typed
        roll = [self.die + "".join([f"{value:+}" for value in modifiers])]
        roll += [word for word in ("adv", "dis") if SOURCE_FIELDS[word] in fields]
        if "dc" in fields:
            roll.append(f"dc {fields['dc']}")
        names = dict.fromkeys(typed[name] for name in typed if name in _NEED_A_HERO)
        label = [*[as_typed(name, self.text) for name in names], fields.get("label", "")]
        return f"{' '.join(roll)} # {' '.join(label)}".rstrip()
