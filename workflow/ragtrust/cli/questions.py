"""Draft test questions from documents with a model, and keep those that a judge finds in their source."""

import argparse
from pathlib import Path

from ragtrust.cli._output import refuse_to_replace, write_rows
from ragtrust.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="a folder of documents, or a table with id and text")
    parser.add_argument("--model", required=True, metavar="NAME", help="a file in conf/model")
    parser.add_argument("--judge", default="default", metavar="NAME", help="what checks each draft; default")
    parser.add_argument("--items", type=int, default=100, metavar="N", help="how many to keep at most; 100")
    parser.add_argument(
        "--output", "-o", type=Path, default=Path("questions.csv"), help=".csv or .jsonl; questions.csv"
    )


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.config.files import ConfFolders
    from ragtrust.config.user_files import user_source
    from ragtrust.data.corpus import documents
    from ragtrust.tasks.application.drafting import Prompts, drafted
    from ragtrust.verify import Workspace

    refuse_to_replace(output := arguments.output.expanduser())
    if arguments.items < 1:
        raise UserError("--items must be 1 or more.")
    user_source("the corpus", corpus := arguments.corpus.expanduser())
    prompts = ConfFolders(Path()).read(Prompts, "prompt", "questions")
    with Workspace() as work:
        ask, judge = work.model(arguments.model), work.judge(arguments.judge)
        drafts, dropped = drafted(documents(corpus), arguments.items, ask, judge, prompts)
    for why, count in dropped.most_common():
        print(f"Dropped {count}: {why}.")
    if not drafts:
        cause = "no draft was kept. Try a stronger --model" if dropped else "no passage is long enough to ask about"
        raise UserError(f"{corpus}: {cause}.")
    rows = [
        {"question": d.question, "answer": d.answer, "gold_docs": [d.source.id], "source": d.source.text}
        for d in drafts
    ]
    write_rows(output, rows)
    print(f"Wrote {len(rows)} questions to {output}, one a passage. A model wrote them, so review them before use.")
    return 0
