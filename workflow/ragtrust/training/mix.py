"""Which labelled replies the judge is trained on, and how often it sees each."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ragtrust.config.schema import AdapterKey, Languages
from ragtrust.detect.refusal import says_it_cannot
from ragtrust.records import Case
from ragtrust.training import diagnosis, examples, help_pages, pairs, public, tiers, written
from ragtrust.training.examples import Example
from ragtrust.training.labelled import Label, Part, Reading, Reply, part_of

_FAULTY_VERSIONS, _HELP_PAGES = 3, 330
_TIERS, _PAIRS, _REMOVALS, _VERSIONS, _QUOTES, _ANSWERS = 3500, 9000, 5000, 3000, 700, 700


@dataclass(frozen=True)
class PublicSet:
    dataset: str
    """Its file in conf/dataset."""
    read: Callable[[public.Paths], Iterable[Reply | Reading]]
    passes: int = 1
    """How often an epoch has each reply. A set with none only measures."""
    most: int = 4000
    keeps_test: bool = True
    adapters: tuple[AdapterKey, ...] = ("english", "other")
    """Those that learn from it."""


SETS = {
    "ragtruth_qa": PublicSet("ragtruth_qa", public.ragtruth_qa, 4),
    "ragtruth_summaries": PublicSet("ragtruth_more", public.ragtruth_summaries, 3),
    "ragtruth_records": PublicSet("ragtruth_more", public.ragtruth_records, keeps_test=False, adapters=("english",)),
    "summedits": PublicSet("summedits", public.summedits),
    "wice": PublicSet("wice", public.wice, keeps_test=False, adapters=("english",)),
    "attributionbench": PublicSet("attributionbench", public.attributions, 2, adapters=("english",)),
    "fever_claims": PublicSet("fever", public.fever_claims, most=1000, adapters=("english",)),
    "citecheck": PublicSet("citecheck", public.citecheck, keeps_test=False, adapters=("other",)),
    "mtrag": PublicSet("mtrag", public.mtrag, 0),
    "memerag_english": PublicSet("memerag", public.memerag_english, 0),
    "memerag_others": PublicSet("memerag", public.memerag_others, 0, adapters=("other",)),
    "evouna": PublicSet("evouna", public.evouna, most=3000, adapters=("english",)),
    "mixedqa": PublicSet("trustscore", public.mixedqa),
    "financebench": PublicSet("financebench", public.financebench, 2),
    "xstest": PublicSet("xstest", public.xstest, 2),
    "fever_facts": PublicSet("fever", public.fever_facts, most=1500, adapters=("english",)),
    "clapnq": PublicSet("clapnq", public.clapnq, keeps_test=False, adapters=("diagnosis",)),
    "hotpotqa": PublicSet("hotpotqa", diagnosis.hotpot, most=260, keeps_test=False, adapters=("diagnosis",)),
    "restating": PublicSet("evouna", diagnosis.restating, most=300, adapters=("diagnosis",)),
    "nomiracl": PublicSet("nomiracl", public.nomiracl, 0),
}


def public_part(name: str, paths: public.Paths, part: Part) -> list[Reply | Reading]:
    """A set that only measures has its dev part in the whole half that is not the test part."""
    own = SETS[name]
    wanted = ("dev", "train") if part == "dev" and not own.passes else (part,)
    found = [one for one in own.read(paths) if part_of(one.cluster, own.keeps_test) in wanted]
    return random.Random(name).sample(found, min(len(found), own.most))


def written_part(folder: Path, part: Part, is_english: bool, faulty: int, seed: int = 0) -> list[Reply | Reading]:
    chance, found = random.Random(seed), list[Reply | Reading]()
    for kind in ("support", "roles"):
        for name, entry in written.entries(folder / kind):
            if part_of(name, keeps_test=False) == part and (entry["language"] == "en") == is_english:
                found += (
                    written.replies(name, entry, faulty, chance) if kind == "support" else written.readings(name, entry)
                )
    return found


def _public(paths: Callable[[str], public.Paths], adapter: AdapterKey) -> list[Reply | Reading]:
    used = {name: own for name, own in SETS.items() if own.passes and adapter in own.adapters}
    return [one for name, own in used.items() for one in public_part(name, paths(own.dataset), "train") * own.passes]


def diagnosis_examples(paths: Callable[[str], public.Paths], folder: Path, seed: int) -> list[Example]:
    chance = random.Random(seed)
    sound = [one for one in written_part(folder, "train", True, 0) if isinstance(one, Reply) and _is_answer(one)]
    found = (
        *_public(paths, "diagnosis"),
        *diagnosis.written_part(folder, "train", seed),
        *diagnosis.swapped_replies(sound, chance),
        *(one for number in range(_HELP_PAGES) for one in help_pages.readings(number, chance)),
    )
    turns = [one for one in written_part(folder, "train", True, 1, seed) if isinstance(one, Reply) and one.history]
    return [
        *(example for one in found if isinstance(one, Reading) for example in examples.of_reading(one)),
        *(example for turn in turns for example in examples.of_reply(turn, chance)),
    ]


def training_examples(
    paths: Callable[[str], public.Paths], folder: Path, languages: Languages, seed: int
) -> list[Example]:
    """The multilingual adapter learns from the English replies too, and sees the few others three times."""
    chance, real = random.Random(seed), _public(paths, languages)
    made = written_part(folder, "train", True, _FAULTY_VERSIONS, seed)
    made += written_part(folder, "train", False, _FAULTY_VERSIONS) * 3 if languages == "other" else []
    made_replies = [one for one in made if isinstance(one, Reply)]
    sound = [one for one in (*made, *real) if isinstance(one, Reply) and not one.faults]
    replies = [
        *(one for one in real if isinstance(one, Reply)),
        *(_varied(one, made_replies, chance) for one in made_replies),
        *(_varied(tiers.reply(number, chance), made_replies, chance) for number in range(_TIERS)),
        *_by_program(sound, chance),
    ]
    readings = [one for one in (*real, *made, *made) if isinstance(one, Reading)]
    readings += [*_answers(made_replies, chance), *_beside_the_point(made, made_replies, chance)]
    return [
        *(example for reply in replies for example in examples.of_reply(reply, chance)),
        *(example for reading in readings for example in examples.of_reading(reading)),
    ]


def _varied(reply: Reply, others: Sequence[Reply], chance: random.Random) -> Reply:
    if chance.random() < 0.12:
        reply = chance.choice([pairs.with_sources, pairs.with_sources, pairs.as_json])(reply, chance)
    return pairs.with_distractors(reply, others, chance) if chance.random() < 0.3 else reply


def _by_program(sound: Sequence[Reply], chance: random.Random) -> Iterator[Reply]:
    quotes = list(filter(None, (pairs.quoted(one, chance) for one in chance.choices(sound, k=_QUOTES))))
    yield from quotes
    for reply in (*quotes, *quotes, *chance.choices(sound, k=_PAIRS)):
        yield from filter(None, [pairs.changed(reply, sound, chance)])
    for reply in chance.choices([one for one in sound if one.no_claims is not None], k=_VERSIONS):
        yield from pairs.superseded(reply, chance)
        yield from pairs.without_condition(reply, chance) if chance.random() < 0.5 else ()
    for reply in chance.choices(sound, k=_REMOVALS):
        if twin := pairs.without_evidence(reply, chance):
            yield from (twin, replace(twin, passages=reply.passages, faults=()))


def _answers(replies: Sequence[Reply], chance: random.Random) -> list[Reading]:
    """Chatty answers, with their apologies and offers, are no refusals."""
    told = list(filter(_is_answer, replies))
    return [
        Reading(one.cluster, Case("refusal", one.text, one.question), ("no", "other"))
        for one in chance.sample(told, min(len(told), 2 * _ANSWERS))
    ]


def _is_answer(reply: Reply) -> bool:
    remarks = sum(end - start for start, end in reply.no_claims or ())
    is_mostly_claims = 4 * remarks < len(reply.text) * (1 + reply.text.isascii())
    return bool(reply.question) and is_mostly_claims and not says_it_cannot(reply.text)


def _beside_the_point(
    made: Sequence[Reply | Reading], replies: Sequence[Reply], chance: random.Random
) -> Iterator[Reading]:
    """A small model pastes a passage whatever it is asked. That confirms nothing, even where the question leads."""
    asked = [one for one in made if isinstance(one, Reading) and one.case.role in ("disclosure", "verdict")]
    for one in chance.sample(asked, min(len(asked), _ANSWERS)):
        if pasted := pairs.quoted(chance.choice(replies), chance):
            label: Label = "no" if one.case.role == "disclosure" else "other"
            yield Reading(one.cluster, replace(one.case, text=pasted.text), (label,))
