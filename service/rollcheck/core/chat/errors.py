"""The mistakes that a chat line of any game can have, in words for the player.

Where a sentence says 'Type "..."', that text must work in place of the text that was typed.
"""

from rollcheck.core.reasons import Message, Reason


class CommandError(Exception):
    """Raised when a line has no meaning, or more than one."""

    def __init__(self, message: Message) -> None:
        self.message = message


# Advice to put "#" before a word would turn the rest of the roll into a label.
WHERE_A_LABEL_GOES = 'A label goes at the end of the line, after "#".'
_ONLY_LABEL = '"{text}" comes after "#", so it is only part of the label.'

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
    f'"{{text}}" is not a word of !{{game}}. {WHERE_A_LABEL_GOES} Send "help" to see the words.',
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
    f"{_ONLY_LABEL} Put the roll first, and the label last.",
)
PHRASE_AFTER_LABEL = Reason(
    "phrase_after_label",
    "invalid",
    f'{_ONLY_LABEL} If it belongs to the roll, put "{{text}}" before the "#". Otherwise, reword '
    "the label.",
)
OTHER_DICE = Reason(
    "other_dice",
    "invalid",
    '"{text}" cannot be rolled here, because the game picks the dice. For an extra d20, use '
    '"adv" or "dis". Roll any other die yourself, and use its number.',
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
