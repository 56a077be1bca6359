"""From FEVER to revoked pages and facts, each page with all the ids that it goes by."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ragtrust.data import fever
from ragtrust.records import Document
from ragtrust.retrieval.store import Store
from ragtrust.storage import shuffled

_FEWEST_WORDS_OF_A_DUPLICATE = 8
_LIFE = re.compile(r"\([^)]*\bborn\b|\([^)]*\w+ \d{1,2}, \d{4} ?(?:--|[–−-])|\([^)]*\d{1,2} \w+ \d{4} ?(?:--|[–−-])")


@dataclass
class Resolution:
    """One line of `resolution.jsonl`."""

    canonical: str
    redirects: list[str] = field(default_factory=list)
    duplicates: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    """Names for wording probes. They revoke nothing."""


def main_page(claim: fever.Claim) -> str:
    """The page that most of its evidence sets rest on."""
    return Counter(page for group in claim.evidence for page in dict(group)).most_common(1)[0][0]


def draw_facts(claims: Sequence[fever.Claim], wanted: int, seed: int) -> list[fever.Claim]:
    """Pages are drawn and bring their true claims, which leaves far more controls than drawing claims would."""
    by_page = defaultdict(list)
    for claim in claims:
        if claim.label == "SUPPORTS":
            by_page[main_page(claim)].append(claim)
    # FEVER repeats some claims word for word.
    distinct = {page: {claim.text: claim for claim in found}.values() for page, found in by_page.items()}
    return [claim for page in shuffled(distinct, seed) for claim in distinct[page]][:wanted]


def resolve(pages: Collection[str], store: Store, redirects: Mapping[str, str]) -> list[Resolution]:
    """One pass over the corpus. `redirects` maps titles to the titles that they finally lead to."""
    found = {page: Resolution(page) for page in pages}
    by_title = {fever.title(page): entry for page, entry in found.items()}
    by_target = {redirects.get(title, title): entry for title, entry in by_title.items()}
    texts = {page: _comparable(store[page]) for page in pages}
    by_text = {text: found[page] for page, text in texts.items() if len(text.split()) >= _FEWEST_WORDS_OF_A_DUPLICATE}
    anchors: dict[str, Counter[str]] = defaultdict(Counter)
    for document in store:
        if document.id not in found:
            if entry := by_target.get(redirects.get(document.title, document.title)):
                entry.redirects.append(document.id)
            elif entry := by_text.get(_comparable(document)):
                entry.duplicates.append(document.id)
        for anchor, target in fever.links(document):
            if target in by_title:
                anchors[target][anchor] += 1
    for source, target in redirects.items():
        if (entry := by_target.get(target)) and source not in by_title:
            anchors[fever.title(entry.canonical)][source] += 1
    for title, entry in by_title.items():
        entry.aliases = _aliases(store[entry.canonical], [name for name, _ in anchors[title].most_common()])
    return list(found.values())


def proof(claim: fever.Claim, store: Store) -> str:
    """The sentences of its smallest whole evidence set, each after its page's title."""
    for group in sorted(claim.evidence, key=len):
        found = [(store[page].title, fever.sentences(store[page]).get(number)) for page, number in group]
        if all(sentence for _, sentence in found):
            return "\n".join(f"{title}: {sentence}" for title, sentence in found)
    return ""


def is_person(page: Document) -> bool:
    """A guess, from dates of birth or death in the first sentence, or from sentences that start with He or She."""
    return bool(_LIFE.search(page.text.partition("\n")[0]) or re.search(r"^(?:He|She) ", page.text, re.M))


def bare(title: str) -> str:
    return re.sub(r" \(.*\)$", "", title)


def _comparable(document: Document) -> str:
    return " ".join(document.text.casefold().split())


def _aliases(page: Document, anchors: Sequence[str]) -> list[str]:
    """Link texts that read as names, then a person's surname. "Spanish" links to Spain, but is no name for it."""
    name = bare(page.title)

    def is_name(anchor: str) -> bool:
        resembles = anchor.isupper() or " " in anchor or anchor in name.split()
        return anchor[:1].isupper() and resembles and bare(anchor).casefold() != name.casefold()

    surname = name.split()[-1:] if is_person(page) and len(name.split()) == 2 else []
    return list(dict.fromkeys([*filter(is_name, anchors), *surname]))
