"""Answer one question from a corpus, with quotes and a confidence, or say that it cannot be verified."""

import argparse
import dataclasses
import json
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.errors import UserError

if TYPE_CHECKING:
    from ragtrust.verify.layered import Result

RESULT_FORMAT = 1
_OUTCOMES = {
    "accepted": "accepted",
    "reprompted": "accepted after a second try",
    "escalated": "accepted after a debate",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question")
    parser.add_argument(
        "--corpus", type=Path, required=True, metavar="PATH", help="a folder of documents, or a table with id and text"
    )
    parser.add_argument("--model", required=True, metavar="NAME", help="a file in conf/model")
    parser.add_argument("--risk", metavar="NAME", help="low, standard (the default), high, or a profile of your own")
    parser.add_argument("--nli", metavar="NAME", help="a file in conf/nli (deberta-small); it finds contradictions")
    parser.add_argument(
        "--judge", metavar="NAME", help="what judges support: the default judge, or the NLI model if --nli names one"
    )
    parser.add_argument(
        "--directory", type=Path, default=Path(), metavar="WORK", help="holds conf/, the journal and the index (.)"
    )
    parser.add_argument("--explain", action="store_true", help="have MADR explain an accepted answer")
    parser.add_argument("--json", action="store_true", help="print the whole result, with every prompt and reply")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.storage import valid_unicode
    from ragtrust.verify import DistractorGenerator, LayeredSettings, LocalSearch, Workspace, verified_answers

    question = " ".join(valid_unicode(arguments.question).split())
    if not question:
        raise UserError('The question is empty. Write ragtrust ask "your question" --corpus PATH --model NAME.')
    with Workspace(arguments.directory) as work:
        if work.folder.is_relative_to(arguments.corpus.expanduser().resolve()):
            raise UserError(
                f"{arguments.corpus} would hold the journal and the index. Name another --directory, outside it."
            )
        settings = LayeredSettings.load(work.folder, arguments.risk)
        try:
            reader, name = arguments.nli or "deberta-small", arguments.judge or ("nli" if arguments.nli else "default")
            ask, nli, judge = work.model(arguments.model), work.nli(reader), work.judge(name, reader)
            search = LocalSearch(work.index(arguments.corpus))
            distract = DistractorGenerator(settings.trustscore.distractors, journal=work.journal)
            (result,) = verified_answers(
                [question], ask, nli, search, settings, distract=distract, explain=arguments.explain, judge=judge
            )
        except OSError as error:
            raise UserError(f"{error}. Fix that and ask again; stored replies are kept.") from error
    if arguments.json:
        print(json.dumps({"format": RESULT_FORMAT, **dataclasses.asdict(result), "tokens": result.tokens}, indent=2))
    else:
        print("\n".join(map(_printable, _lines(result))))
    return 0


def _lines(result: "Result") -> list[str]:
    lines = ["Cannot verify."]
    if result.answer is not None:
        lines = [f"Answer: {result.answer}", f"Confidence: {result.confidence} (TrustOV; {_OUTCOMES[result.outcome]})"]
    lines += [f"Explanation (unchecked): {result.explanation}"] if result.explanation else []
    for heading, supports in (("Quotes that support it:", True), ("Quotes on the subject:", False)):
        quotes = [f'  "{quote.text}" ({quote.source})' for quote in result.quotes if quote.supports == supports]
        lines += ["", heading, *quotes] if quotes else []
    lines += ["", "Path:", *(f"  {step.name}: {step.found}" for step in result.path), ""]
    lines += [f"Replies that could not be read: {result.unparsed}"] if result.unparsed else []
    lines += ["Some quotes rest on a plain yes, without token probabilities."] if result.plain_verdicts else []
    return [
        *lines,
        f"Model calls: {len(result.calls)}" + ("" if result.tokens is None else f", tokens: {result.tokens:,}"),
    ]


def _printable(line: str) -> str:
    """A document's text must not drive the terminal."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in line)
