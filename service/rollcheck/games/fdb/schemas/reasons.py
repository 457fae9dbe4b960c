"""The mistakes that only an FDB request can have. Those of a chat line are in `commands.py`."""

from rollcheck.core.reasons import Reason

_NO_FIELD = 'There is no field "{field}" here.'

SIGNED_SCORE = Reason(
    "score_with_plus_sign",
    "invalid",
    '"{text}" looks like a modifier. Send the score, such as 16, with no sign.',
)
NEEDED_FOR_KIND = Reason("required_for_kind", "required", 'Send "{field}" for the kind "{kind}".')
NEEDED_FOR_RANK = Reason("required_for_rank", "required", 'Send "level" for the rank "{rank}".')
NEEDED_WITH = Reason("required_with_field", "required", 'Send "{field}" together with "{other}".')
HERO_NEEDS_KIND = Reason("hero_needs_kind", "required", 'With "hero", send "kind" or "skill".')
NOT_FOR_KIND = Reason(
    "not_for_kind",
    "conflict",
    '"{field}" is not for the kind "{kind}". Omit it, or set "kind" to one of these: {kinds}.',
)
SUPPLIED_BY_HERO = Reason("supplied_by_hero", "conflict", 'Omit "{field}": "hero" supplies it.')
SUBJECT_NEEDS_SKILL = Reason(
    "subject_needs_skill",
    "conflict",
    'Set "skill" to "create" or "recall", or omit "subject" and "known".',
)
UNKNOWN_SUBJECT = Reason(
    "unknown_subject",
    "unknown_subject",
    'The hero does not know "{subject}". Send a subject that is in "known".',
)

ASSIGN_NEEDS_DICE = Reason(
    "assign_needs_dice",
    "required",
    'Send the "seed" or the "faces" that rolled the scores in "assign".',
)
SCORE_NOT_FREE = Reason(
    "score_not_available",
    "conflict",
    "Send a rolled score that no other attribute has taken. These are left: {scores}.",
)

ONE_SIDE = Reason(
    "only_one_side", "conflict", 'Send two sides or more. Every participant has the same "side".'
)
BESIDE_COMMAND = Reason(
    "field_beside_command", "conflict", 'Omit "{field}", because "command" describes the check.'
)
DC_IN_LINE = Reason(
    "dc_in_participant_line",
    "conflict",
    'Leave out "{text}". In a roll of several players, a line cannot have its own DC.',
)
BELONGS_IN_PARTICIPANT = Reason(
    "belongs_in_participant", "unknown_field", f"{_NO_FIELD} Send it inside a participant."
)
BELONGS_BESIDE_PARTICIPANTS = Reason(
    "belongs_beside_participants", "unknown_field", f'{_NO_FIELD} Send it beside "participants".'
)
LABEL_IN_PARTICIPANT = Reason(
    "label_in_participant",
    "unknown_field",
    f'{_NO_FIELD} Send "name" for a participant, or "label" beside "participants".',
)
SIDE_IN_PARTY = Reason(
    "side_in_party", "unknown_field", f"{_NO_FIELD} A party has no sides. Use /fdb/opposed."
)
DC_IN_OPPOSED = Reason(
    "dc_in_opposed_check",
    "unknown_field",
    f"{_NO_FIELD} Participants oppose each other. For several against one DC, use /fdb/party.",
)
