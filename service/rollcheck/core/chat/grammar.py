"""Parses a chat line. A line is rolled only if a player could mean just one thing by it.

    line = [prefix] phrase* [end mark] ["#" label]

`parse` splits the line, reads its phrases, and runs the checks below and those of the game.
"""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from rollcheck.core.chat import errors
from rollcheck.core.chat.command import Command
from rollcheck.core.chat.errors import CommandError
from rollcheck.core.chat.phrases import read_phrases
from rollcheck.core.chat.tokens import DICE, split_line
from rollcheck.core.chat.words import Confirmation, Keyword, Source, any_of, of_kind
from rollcheck.core.folding import plain_text

_HELP = re.compile(r" ?(?:[!/]?help[.!?]*|\?+)")
_REPEATED_ROLL = re.compile(rf"[+-]? ?[0-9]+(?![0-9]|(st|nd|rd|th)\b)|{DICE.pattern}")
_BRACKET = re.compile(r"[()\[\]]")


def parse(reader: type[Command], text: str, beside: Mapping[str, Any]) -> Command:
    """Raises CommandError unless the line has exactly one meaning."""
    if not text.isprintable():
        _check_one_line(text)
    line = split_line(text, reader.prefixes, reader.add_spaces)
    command = reader(line, beside, [], {}, {})
    _check_is_a_roll(command)
    if _BRACKET.search(line.roll):
        _check_brackets(command)

    for phrase in read_phrases(line.tokens, reader.words, reader.long_names):
        command.read(phrase)
    command.finish()

    _check_adjacent_sources(command)
    if line.label:
        _check_label(command)
        command.put("label", line.label, line.label)
    for check in reader.checks:
        check(command)
    _check_confirmations(command)
    return command


def _check_one_line(text: str) -> None:
    count = sum([bool(plain_text(each)) for each in text.splitlines()])
    if count > 1:
        raise CommandError(errors.SEVERAL_LINES, count=count)


def _check_is_a_roll(command: Command) -> None:
    """Refuse a call for help, a line of only punctuation, and "3#12", which repeats a roll."""
    line, first = command.line, command.line.tokens[0].text
    if _HELP.fullmatch(line.roll):
        raise CommandError(command.usage)
    if line.roll and not first:
        ends_prefix = line.has_prefix and not line.roll.startswith(" ")  # As in "!fdb.".
        if not ends_prefix and not any(map(str.isalpha, line.roll)):
            raise CommandError(errors.ONLY_PUNCTUATION)
    if line.label and first.isdecimal() and not line.tokens[1].text:
        is_joined = plain_text(f"{line.marked}#").endswith(f"{first}#")
        if is_joined and _REPEATED_ROLL.match(plain_text(line.label)):
            raise CommandError(errors.REPEAT_COUNT, text=f"{first}#{line.label}")


def _check_brackets(command: Command) -> None:
    """Brackets stand around one word, or a keyword and its number. Others could be arithmetic."""
    keywords = of_kind(command.words, Keyword)
    inside = rf"(?:[^ ,()\[\]]+|{any_of(keywords)}[ =:]*[0-9]+)"
    if _BRACKET.search(re.sub(rf"\({inside}\)|\[{inside}\]", "_", command.line.roll)):
        raise CommandError(errors.MISPLACED_BRACKET, example=f"({[*keywords, '...'][0]} 12)")


def _check_adjacent_sources(command: Command) -> None:
    """With no comma, "dis advantage" could be one word, and either could own the 2 of "adv 2 dis".

    A count is clear if the second source has its own, or if it is joined to the first alone, as in
    "adv=2 dis".
    """
    for first, second in pairwise(command.phrases):
        if type(second.word) is not Source or type(first.word) is not Source or "," in second.gap:
            continue
        one, count, other = first.text, first.number, second.text
        if not count and one.endswith("dis") and other.startswith("adv"):
            advice = {"one_word": one + other, "two_words": f"{one}, {other}"}
            raise CommandError(errors.SPLIT_WORD, text=one + second.gap + other, **advice)
        is_joined = first.link != " " and second.gap != ""
        if count and second.word.countable and not second.number and not is_joined:
            raise CommandError(
                errors.AMBIGUOUS_COUNT,
                text=one + first.link + count + second.gap + other,
                first_meaning=f"{one} {count}, {other}",
                second_meaning=f"{one}, {other} {count}",
            )


def _check_label(command: Command) -> None:
    """Refuse a label that has a part of a roll which the roll itself lacks."""
    label = plain_text(command.line.label)
    if not command.phrases and (text := command.labels.part_of_a_roll(label)):
        raise CommandError(errors.ROLL_IN_LABEL, text=text)
    if text := command.labels.forgotten_phrase(label, command.fields):
        raise CommandError(errors.PHRASE_AFTER_LABEL, text=text)


def _check_confirmations(command: Command) -> None:
    for phrase in command.phrases:
        word = phrase.word
        if type(word) is Confirmation and command.fields.get(word.field) != word.value:
            raise CommandError(errors.WRONG_KIND, text=phrase.text)
