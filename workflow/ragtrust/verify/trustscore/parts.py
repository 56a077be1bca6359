"""Which part of an answer a distractor replaces, and how."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ragtrust.detect.text import FUNCTION_WORDS, contains, words
from ragtrust.models.ner import Entity
from ragtrust.verify.trustscore.gazetteer import Gazetteer, Kind, bare
from ragtrust.verify.trustscore.grammar import FRAMING_WORDS, article_for, asked_noun, word_class
from ragtrust.verify.trustscore.names import IN_COUNTRY, IN_STATE
from ragtrust.verify.trustscore.numbers import find_numbers

TIERS = ("own entity", "own noun or number", "own content word", "shared with the question", "any token")
NAMED = ("person", "place", "organisation", "other")
_GROUPS = {"PER": "person", "LOC": "place", "GPE": "place", "ORG": "organisation"}
_ASKED_FOR = (
    ("date", r"^when\b|\b(?:what|which) (?:year|date|decade)\b"),
    ("number", r"\bhow (?:many|much|old|long|far|tall)\b|\bpopulation\b"),
    ("person", r"^whom?\b"),
    ("place", r"^where\b|\b(?:what|which) (?:city|country|state|county|town)\b|\bcapital\b"),
)
_REGIONS = {"country": IN_COUNTRY, "US state": IN_STATE}
_LEAD = re.compile(r"(?:\b[A-Z]\. ?)+$|\b\w+[-'’]$|\b(?:King|Queen|Prince|Princess|Emperor|Empress|Pope|Sir|Old) $")
_TAIL = re.compile(r"(?:-\w+)+|(?: Part)? (?:[IVX]{2,5}|V)\b| (?:Route|Highway) \d+[A-Z]?\b")
_TITLE = re.compile(r"(?<!\S)[\"“]([A-Z][^\"“”]{1,60}?)[,.]?[\"”]")
_MODIFIERS = {
    "disease": r"(?i)\b(?:\w{3,}(?:ian|ine|ic|al|ary)|lung|breast|skin|liver|bowel|prostate) $",
    "currency": r"\b(?:[A-Z]\w+(?:an|ch|sh|se|ss)|US) $",
}
_TOKEN = re.compile(r"\w+(?:[-'’]\w\w+)*")


@dataclass(frozen=True)
class Part:
    start: int
    end: int
    text: str
    group: str
    """One of `NAMED`, or date, number, noun (a listed one) or word."""
    kind: Kind | None = None
    takes_article: bool = False


def asked_group(question: str) -> str:
    return next((group for group, cue in _ASKED_FOR if re.search(cue, question, re.I)), "")


def ranked_parts(question: str, text: str, entities: Sequence[Entity], names: Gazetteer) -> list[tuple[str, Part]]:
    """Each part with its tier, the best to replace first."""
    wanted, noun = asked_group(question), asked_noun(question)
    listed = list(_listed(question, text, names))
    tagged = [_tagged(text, entity) for entity in entities]
    numbers = [
        Part(start, end, text[start:end], "date" if date else "number") for start, end, date in find_numbers(text)
    ]
    titles = [Part(*title.span(1), title[1], "other") for title in _TITLE.finditer(text)]
    parts = _longest([*numbers, *listed, *tagged, *titles])
    parts = _longest([*parts, *_addresses(question, text, parts, names)])
    tokens = [Part(token.start(), token.end(), token[0], "word") for token in _TOKEN.finditer(text)]

    def rank(part: Part) -> tuple[int, bool, bool, bool, bool, int]:
        inside = part.group == "word" and any(other.start <= part.start < other.end for other in parts)
        tier = len(TIERS) - 1 if inside else _tier(part, question)
        # Of plain words, the last is most often the head of the phrase.
        return (
            tier,
            not (part.kind and part.kind.is_called(noun)),
            part.group != wanted,
            part.group == "word",
            part.group == "other",
            part.start * (-1 if part.group == "word" else 1),
        )

    return [(TIERS[rank(part)[0]], part) for part in sorted([*parts, *tokens], key=rank)]


def replaced(text: str, part: Part, new: str, question: str = "") -> str:
    """The text with `new` wherever the part stands as whole tokens, its articles and capitals mended."""

    def swap(match: re.Match[str]) -> str:
        article, old = match["article"] or "", match["old"]
        written = new
        if article.lower() == "the " and part.takes_article:
            article = ""
        elif article:
            written = bare(new)
        elif part.takes_article and (part.kind or part.group == "organisation"):
            written = new.removeprefix("the ")
        if article.lower() in ("a ", "an "):
            article = f"{article_for(written)} "
        elif article:
            article = article.lower()
        if old.islower():
            written = written.lower()
        elif written.islower() and old[0].isupper():
            written = written.upper() if old.isupper() and len(old) > 1 else written.capitalize()
        whole = article + written
        opens = (match["article"] or "")[:1].isupper() or (not text[: match.start()].strip() and old[0].isupper())
        return whole[0].upper() + whole[1:] if opens else whole

    pattern = rf"(?<!\w)(?<!\d[.,](?=\d))(?P<article>(?i:the|an?) )?(?P<old>{re.escape(part.text)})(?!\w|(?<=\d)[.,]\d)"
    # In "Season 7 has 7 episodes", the first 7 only restates the question.
    places = {
        match.start(): " ".join([*text[: match.start()].split()[-1:], match[0]]) for match in re.finditer(pattern, text)
    }
    own = {start for start, phrase in places.items() if not start or not contains(question, phrase)} or set(places)
    return re.sub(pattern, lambda match: swap(match) if match.start() in own else match[0], text)


def _longest(readings: Sequence[Part]) -> list[Part]:
    """The longest reading of a stretch wins; of equals, the first."""
    parts: list[Part] = []
    for part in sorted(readings, key=lambda part: part.start - part.end):
        if not any(part.start < other.end and other.start < part.end for other in parts):
            parts.append(part)
    return parts


def _addresses(question: str, text: str, parts: Sequence[Part], names: Gazetteer) -> Iterator[Part]:
    """ "Lyon, France" as one part, since "Tokyo, France" would give itself away."""
    regions = {
        part.start - len(", "): part
        for part in parts
        if part.kind and part.kind.label in _REGIONS and text[: part.start].endswith(", ")
    }
    for town in parts:
        region = regions.get(town.end)
        if town.group != "place" or (town.kind and town.kind.label in _REGIONS) or not (region and region.kind):
            continue
        if not contains(question, town.text) and not contains(question, region.text):
            end = regions.get(region.end, region).end
            yield Part(town.start, end, text[town.start : end], "place", names.labelled(_REGIONS[region.kind.label]))


def _tier(part: Part, question: str) -> int:
    kind = word_class(part.text) if part.group == "word" else ""
    if kind == "function" or part.text.lower() in FRAMING_WORDS:
        return 4
    asked = {word.removesuffix("s") for word in words(question)}
    own = {word.removesuffix("s") for word in set(words(part.text)) - FUNCTION_WORDS or words(part.text)} - asked
    if not own or re.search(rf"(?<!\w){re.escape(part.text)}(?!\w)", question):
        return 3
    if part.group in (*NAMED, "date") or (part.kind and part.kind.is_called(asked_noun(question))):
        return 0
    return 1 if kind in ("", "noun", "plural") else 2


def _listed(question: str, text: str, names: Gazetteer) -> Iterator[Part]:
    asked, noun = set(words(question)), asked_noun(question)
    for start, end, readings in names.find(text):
        # "French" is a language where the question says so.
        cues = asked | {word.removesuffix("s") for word in asked} | ({"spoken"} if "speak" in asked else set())
        kind, spelling = max(
            readings,
            key=lambda reading: (reading[0].is_called(noun), len(cues & set(words(reading[0].label)) - FUNCTION_WORDS)),
        )
        # These go whole, or they would give "ovarian measles" and "Swiss yuan".
        if kind.label in _MODIFIERS and (modifier := re.search(_MODIFIERS[kind.label], text[:start])):
            start = modifier.start()
        yield Part(start, end, text[start:end], kind.group, kind, bare(spelling) != spelling)


def _tagged(text: str, entity: Entity) -> Part:
    start, end, group = entity.start, entity.end, _GROUPS.get(entity.label[:3], "other")
    # The model ends a name at the stop of its first initial, and starts another there.
    start = end - len(text[start:end].lstrip(". ") or text[start:end])
    # A name is replaced whole, with any rank, initials, hyphenated half or numeral that the model left out.
    if lead := _LEAD.search(text[:start]):
        start = lead.start()
    if tail := _TAIL.match(text, end):
        end = tail.end()
    if text.startswith("University of", start) and (campus := re.match(r", [A-Z]\w+(?: [A-Z]\w+)?", text[end:])):
        end += campus.end()
    return Part(start, end, text[start:end], group, takes_article=group != "person")
