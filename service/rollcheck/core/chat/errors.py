"""The mistakes that a chat line of any game can have, in words for the player.

Where a sentence says 'Type "..."', that text must work in place of the text that was typed.
"""

from rollcheck.core.reasons import Message, Reason


class CommandError(Exception):
    """Raised when a line has no meaning, or more than one."""

    def __init__(self, message: Message) -> None:
        self.message = message


SEVERAL_LINES = Reason(
    "several_lines", "invalid", "This message has {count} lines. Send one roll at a time."
)
REPEAT_COUNT = Reason(
    "repeat_count",
    "invalid",
    '"{text}" may mean several rolls. Send one roll at a time, and put a space before the "#" '
    "of a label.",
)
ONLY_PUNCTUATION = Reason(
    "only_punctuation", "invalid", 'This line has only punctuation. Send "help" to see examples.'
)
UNCLOSED_QUOTE = Reason("unclosed_quote", "invalid", 'Close the quotes around "{text}".')
MISPLACED_BRACKET = Reason(
    "misplaced_bracket", "invalid", "Brackets can stand only around one whole word."
)
MISSPELLED_WORD = Reason(
    "misspelled_word",
    "unknown_name",
    '"{text}" is not a word of !{game}. Did you mean "{suggestion}"?',
)
UNKNOWN_WORD = Reason(
    "unknown_word",
    "unknown_name",
    '"{text}" is not a word of !{game}. Put "#" before a label, or send "help" to see the words.',
)
QUOTED_LABEL = Reason("quoted_label", "invalid", 'Put "#" before a label, such as "{text}".')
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
