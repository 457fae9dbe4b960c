"""Generates checks, each written as a chat line in any accepted spelling and order."""

from dataclasses import dataclass

from hypothesis import strategies as st

from tests.support.strategies import ANA, ATTRIBUTES, SKILLS

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
SOURCES = {"advantage": ["adv", "advantage"], "disadvantage": ["dis", "disadv", "disadvantage"]}

keyboards = st.sampled_from(
    [
        str,
        lambda line: line.upper().replace("-", "\u2013").replace(" ", "  "),
        lambda line: line.replace(" ", "\u3000").translate(WIDE),
    ]
)
joiners = st.sampled_from(["", " ", "=", ": ", " = "])
gaps = st.sampled_from([" ", " ", ", ", ",", " with ", " check ", ", with a "])
# With no digit, a label has no signed number.
labels = st.none() | st.text(
    st.characters(codec="utf-8", exclude_categories=["Cc", "Z", "Nd"]), min_size=1
)
ANAS_BONUSES = (3, 4, 5, 6, 7)  # Those of +3 or more, with any attribute.


@dataclass
class Written:
    """A check, and the parts of a line that means it."""

    game: str
    check: dict
    beside: dict  # What is sent beside the line.
    phrases: list  # Each has the gap that comes before it.
    prefix: str
    bare: list  # The same phrases, with no gaps.

    def line(self, phrases=None):
        return self.prefix + "".join(phrases or self.phrases)


def one_of(draw, *choices):
    return draw(st.sampled_from(choices))


def needs_comma(phrase, following):
    """The two cases in which the manual asks for a comma."""
    words = phrase.strip("()").split()
    counted = phrase.startswith(("adv", "dis")) and phrase[-1].isdigit()
    return following.lstrip("(").startswith(("adv", "dis")) and (counted or words[-1] == "dis")


def joined(draw, game, phrases, after_comma=()):
    """The phrases with their gaps, and a prefix."""
    spaced = []
    for before, phrase in zip(["", *phrases], phrases, strict=False):
        if phrase.isalpha() and draw(st.integers(0, 5)) == 0:
            phrase = f"({phrase})"
        if phrase in after_comma:
            gap = ", "
        elif not before:
            gap = ""
        elif needs_comma(before, phrase):
            gap = ", "
        elif before[-1].isdigit() and phrase[0].isalpha() and "d20" not in before:
            gap = draw(gaps | st.just(""))
        else:
            gap = draw(gaps)
        if before and phrase.startswith(("adv", "dis")):
            gap += one_of(draw, "", "", " at ")
        spaced.append(gap + phrase)
    prefix = one_of(draw, "", "{} ", "!{} ", "! {} ", "/{} ", "/{}@table_bot ")
    if game == "fdb":
        prefix = one_of(draw, prefix, prefix, "/r ", "!roll@table_bot ")
    starts_clearly = bool(phrases) and not spaced[0].startswith(",")
    start = one_of(draw, "", "", "roll ", *["roll a ", "roll for "] * starts_clearly)
    return spaced, prefix.format(game) + start, phrases


@st.composite
def pte_lines(draw):
    rating = draw(st.integers(0, 25))
    check, phrases = {"success_rating": rating}, []
    for field, words in {
        "critical_rating": ["crit", "critical", "critical rating"],
        "bane": ["bane", "banes"],
    }.items():
        if draw(st.booleans()):
            check[field] = draw(st.integers(0, 4 if field == "bane" else min(rating, 4)))
            phrases.append(f"{one_of(draw, *words)}{draw(joiners)}{check[field]}")
    fields = draw(st.lists(st.sampled_from(list(SOURCES)), max_size=3))
    for field in fields:
        word, count = one_of(draw, *SOURCES[field]), draw(st.integers(0, 3))
        spellings = [f"{word}{draw(joiners)}{count}"]
        spellings += {1: [word], 2: [f"double {word}"]}.get(count, [])
        spellings += [f"total {word}"] * (count == 3 and len(fields) == 1)
        phrases.append(one_of(draw, *spellings))
        check[field] = check.get(field, 0) + count
    keyword = one_of(draw, "sr", "success rating", "skill rating", "attack rating")
    first = one_of(draw, f"{rating}", f"{keyword}{draw(joiners)}{rating}")
    return Written("pte", check, {}, *joined(draw, "pte", [first, *draw(st.permutations(phrases))]))


@st.composite
def fdb_lines(draw):
    kind = one_of(draw, "plain", "luck", "attribute", "save", "skill")
    check, scored = {"kind": kind}, kind not in ("plain", "luck")
    phrases = {"luck": ["luck"], "save": [one_of(draw, "save", "saving throw")]}.get(kind, [])
    if scored:
        check["attribute"] = one_of(draw, *ATTRIBUTES)
        phrases.append(check["attribute"][: one_of(draw, 3, 20)])
    if kind == "skill":
        phrases.append(check.setdefault("skill", one_of(draw, *SKILLS)))
    if draw(st.booleans()):
        check["dc"] = draw(st.integers(0, 30))
        keyword = one_of(draw, "dc", "vs", "vs dc", "against", "against dc")
        phrase = f"{keyword}{draw(joiners)}{check['dc']}"
        phrases.append(one_of(draw, phrase, phrase, f"({phrase})"))
    for field in draw(st.lists(st.sampled_from(list(SOURCES)), max_size=3)):
        phrases.append(one_of(draw, *SOURCES[field]))
        check[field] = check.get(field, 0) + 1
    for value in draw(st.lists(st.integers(-9, 9), max_size=3 * (kind != "luck"))):
        phrases.append(one_of(draw, f"{value:+}", f"+{value}"))
    phrases = draw(st.permutations(phrases))
    values = [int(each.removeprefix("+")) for each in phrases if each[0] in "+-"]
    if not (scored and values):
        phrases = one_of(draw, [], [], ["d20"], ["1d20"]) + phrases
    check["modifiers"] = [{"value": value} for value in values]
    beside = {"hero": ANA} if scored or draw(st.booleans()) else {}
    after_comma = [f"+{value}" for value in ANAS_BONUSES if scored]
    return Written("fdb", check, beside, *joined(draw, "fdb", phrases, after_comma))


written_checks = pte_lines() | fdb_lines()
