"""The mistakes that any request can have. In a sentence, `{value}` is the value as JSON."""

from rollcheck.core.reasons import Reason

_NUMBER = "a whole number from {min} to {max}"
_LIST = "a list of {min} to {max} items"

NUMBER_REQUIRED = Reason("number_required", "required", f'Send "{{field}}": {_NUMBER}.')
NOT_WHOLE_NUMBER = Reason("not_whole_number", "invalid", f"Send {_NUMBER}, not {{value}}.")
OUT_OF_RANGE = Reason("number_out_of_range", "out_of_range", f"Send {_NUMBER}, not {{value}}.")

TEXT_REQUIRED = Reason("text_required", "required", 'Send "{field}" as text.')
NOT_TEXT = Reason("not_text", "invalid", "Send text, not {value}.")
NOT_TEXT_OR_INTEGER = Reason(
    "not_text_or_integer",
    "invalid",
    "Send text or an integer (below 2^53 if written as a float), not {value}.",
)
TEXT_TOO_LONG = Reason(
    "text_too_long", "wrong_length", "Send at most {max} characters. This text has {length}."
)
LONE_SURROGATE = Reason(
    "lone_surrogate",
    "invalid",
    "Send whole characters. This text has a lone surrogate, such as half an emoji.",
)

NAME_REQUIRED = Reason("name_required", "required", 'Send "{field}" as one of these: {names}.')
NOT_A_NAME = Reason("not_a_name", "invalid", "{value} is not a name. Send one of these: {names}.")
UNKNOWN_NAME = Reason(
    "unknown_name", "unknown_name", '"{text}" is unknown. Send one of these: {names}.'
)
MISSPELLED_NAME = Reason(
    "misspelled_name",
    "unknown_name",
    '"{text}" is unknown. Did you mean "{suggestion}"? Send one of these: {names}.',
)

LIST_REQUIRED = Reason("list_required", "required", f'Send "{{field}}": {_LIST}.')
NOT_A_LIST = Reason("not_a_list", "invalid", "Send a list, not {value}.")
LIST_LENGTH = Reason(
    "wrong_list_length", "wrong_length", f"Send {_LIST}. This list has {{length}}."
)

OBJECT_REQUIRED = Reason("object_required", "required", 'Send "{field}" as a JSON object.')
NOT_AN_OBJECT = Reason("not_an_object", "invalid", "Send a JSON object, not {value}.")
SENT_TWICE = Reason("field_sent_twice", "invalid", "Send one value, not the same field twice.")
UNKNOWN_FIELD = Reason(
    "unknown_field", "unknown_field", 'There is no field "{field}" here. The fields are: {names}.'
)
MISSPELLED_FIELD = Reason(
    "misspelled_field",
    "unknown_field",
    'There is no field "{field}" here. Did you mean "{suggestion}"?',
)

EMPTY_SEED = Reason("empty_seed", "wrong_length", 'The seed is empty. For new dice, omit "seed".')
FACES_WITH_SEED = Reason("faces_with_seed", "conflict", 'Send "faces" or "seed", not both.')
FACE_COUNT = Reason(
    "wrong_face_count",
    "wrong_length",
    "Send one face for each die of this roll: {needed}, not {length}.",
)

# For a stock marshmallow field or validator, or a hook. Its code depends on the error.
CUSTOM = Reason("custom", "invalid", "{message}")
