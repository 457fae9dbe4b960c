"""The mistakes that a chat line of any game can have, in words for the player.

Where a sentence says 'Type "..."', that text must work in place of the text that was typed.
"""

import re
from collections.abc import Mapping

from rollcheck.core.reasons import Message, Reason
from rollcheck.core.text import excerpt, safe_inline

# These values of an error are not from the line. They are not looked for in it, or cut short.
_ADVICE = {"game", "suggestion", "example", "line", "one_word", "two_words"}
_ADVICE |= {"first_meaning", "second_meaning"}
_NOT_IN_A_WORD = r"(?!(?<=[^\W\d])[^\W\d])"  # The "a" of "sneak" is not the word "a".
_ANY_DASH = "[-\u2010-\u2015\u2212]"


class CommandError(Exception):
    """Raised when a line has no meaning, or more than one. `at` is the request's field to blame."""

    def __init__(self, reason: Reason, at: str = "command", **params: object) -> None:
        self.reason, self.at, self.params = reason, at, params


def message_about(line: str, reason: Reason, params: Mapping[str, object]) -> Message:
    """An error that quotes the line as it was typed."""
    shown = {}
    for name in reason.params:
        text = str(params[name])
        shown[name] = safe_inline(text) if name in _ADVICE else excerpt(as_typed(text, line))
    return reason(**shown)


def as_typed(text: str, line: str) -> str:
    """Give words from a line back the letter case, spaces and dashes that were typed."""
    exact = re.escape(text)
    for pattern in (exact, exact.replace("\\ ", " *").replace("\\-", _ANY_DASH)):
        if found := re.search(_NOT_IN_A_WORD + pattern, line, re.IGNORECASE):
            return found[0]
    return text


# Advice to put "#" before a word would turn the rest of the roll into a label.
WHERE_A_LABEL_GOES = 'A label goes at the end of the line, after "#".'
_ONLY_LABEL = '"{text}" comes after "#", so it is only part of the label.'
MOVE_IT = f'{_ONLY_LABEL} If it belongs to the roll, put "{{text}}" before the "#".'
_NO_DICE = 'Leave out "{text}", because the game picks the dice.'

SEVERAL_LINES = Reason(
    "several_lines", "invalid", "This message has {count} lines. Send one roll at a time."
)
REPEAT_COUNT = Reason(
    "repeat_count",
    "invalid",
    '"{text}" may mean several rolls. Send one roll at a time. A label goes at the end of the '
    'line, after a space and "#".',
)
ONLY_PUNCTUATION = Reason(
    "only_punctuation", "invalid", 'This line has only punctuation. Send "help" to see examples.'
)
UNCLOSED_QUOTE = Reason("unclosed_quote", "invalid", 'Close the quotes around "{text}".')
MISPLACED_BRACKET = Reason(
    "misplaced_bracket",
    "invalid",
    'Brackets can stand only around one whole word, or around a phrase such as "{example}".',
)
MISSPELLED_WORD = Reason(
    "misspelled_word",
    "unknown_name",
    '"{text}" is not a word of !{game}. Did you mean "{suggestion}"?',
)
UNKNOWN_WORD = Reason(
    "unknown_word",
    "unknown_name",
    '"{text}" is not a word of !{game}. A whole line looks like "{example}". '
    f'{WHERE_A_LABEL_GOES} Send "help" to see the words.',
)
MISPLACED_WORD = Reason(
    "misplaced_word", "invalid", '"{text}" can stand only in a phrase such as "{example}".'
)
LONE_LETTER = Reason(
    "lone_letter",
    "invalid",
    'It is not clear what "{text}" means. Type "{suggestion}" if you mean that. Otherwise, leave '
    "it out.",
)
WRONG_KIND = Reason(
    "wrong_kind_of_check",
    "conflict",
    'The line says "{text}", but it does not name such a check. Name one, or leave "{text}" out.',
)
QUOTED_LABEL = Reason("quoted_label", "invalid", f'"{{text}}" is in quotes. {WHERE_A_LABEL_GOES}')
ROLL_IN_LABEL = Reason(
    "roll_in_label",
    "invalid",
    f"{_ONLY_LABEL} Put the roll first, and the label last. If it is only text, reword the label.",
)
PHRASE_AFTER_LABEL = Reason(
    "phrase_after_label", "invalid", f"{MOVE_IT} Otherwise, reword the label."
)
DICE_IN_LINE = Reason("dice_in_line", "invalid", _NO_DICE)
OTHER_DICE = Reason(  # For a d20 game that has the words for sources.
    "other_dice",
    "invalid",
    f'{_NO_DICE} For an extra d20, use "adv" or "dis". Roll any other die yourself, and type its '
    'number, as in "{example}".',
)
NOT_WHOLE = Reason("word_not_whole_number", "invalid", '"{text}" is not a whole number.')
MISSING_NUMBER = Reason("missing_number", "invalid", 'Put a number right after "{text}".')
SIGNED_NUMBER = Reason(
    "sign_after_keyword",
    "invalid",
    '"{text}" can be read in two ways. After "{keyword}", give the final number, with no sign.',
)
REPEATED = Reason(
    "repeated_word", "conflict", 'The line has both "{first}" and "{text}". Keep one.'
)
SPLIT_WORD = Reason(
    "split_word",
    "invalid",
    '"{text}" can be read in two ways. Type "{one_word}" for disadvantage, or "{two_words}" for '
    "both.",
)
AMBIGUOUS_COUNT = Reason(
    "ambiguous_count",
    "invalid",
    'In "{text}", the number may belong to either word. Type "{first_meaning}" or '
    '"{second_meaning}".',
)
