"""Draw items at random for people to label, or list what an audit needs reviewed. A run with reviewed=FILE then uses
the labels."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ragtrust.cli._output import refuse_to_replace, write_rows
from ragtrust.errors import UserError, nearest

if TYPE_CHECKING:
    from ragtrust.report.folder import Folder, Name
    from ragtrust.report.review import Labels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", help="such as results/application, or results/application:MODEL")
    parser.add_argument("--metric", metavar="NAME", help="or TASK.NAME, or TASK.CONDITION.NAME; none for an audit")
    parser.add_argument("--leaks", action="store_true", help="of an audit, list what it found too, to overrule it")
    parser.add_argument("--items", type=int, default=100, metavar="N", help="for each metric; 100")
    parser.add_argument("--output", "-o", type=Path, default=Path("review.csv"), help=".csv or .jsonl; review.csv")


def run(arguments: argparse.Namespace) -> int:
    from ragtrust.report.folder import Folder, picked
    from ragtrust.report.review import can_be_labelled

    output = arguments.output.expanduser()
    if arguments.metric in (None, "needs_review"):
        return _of_an_audit(Folder.named(arguments.results), output, arguments.leaks)
    refuse_to_replace(output)
    if arguments.items < 1:
        raise UserError("--items must be 1 or more. 100 is a good start.")
    folder, rows, offered = Folder.named(arguments.results), [], set[str]()
    labels = _given(Folder(folder.path))
    for model in folder.models:
        figures = {name: figure for name, figure in folder.figures(model).items() if can_be_labelled(figure)}
        offered |= {metric for _, _, metric in figures}
        for name in picked(arguments.metric, figures):
            drawn = list(_drawn(folder, model, name, list(figures[name].units), arguments.items, labels))
            done = sum(bool(row["label"]) for row in drawn)
            print(
                f"{model}, {' '.join(name)}: {len(drawn)} of {len(figures[name].units):,} items."
                + f" {done} have your label already." * bool(done)
            )
            rows += drawn
    if not rows:
        cause = f"{folder.path} has no metric '{arguments.metric}' with a value from 0 to 1 for each item."
        raise UserError(f"{cause} {nearest(arguments.metric, offered)}")
    write_rows(output, rows)
    print(f"Wrote {output}. From the top, write yes or no under `label`: does the metric hold for that item?")
    print("For a share, such as that of the claims, write a number from 0 to 1.")
    print(f"Then repeat the run with reviewed={output}{', and your earlier files after commas' * bool(labels)}.")
    return 0


def _given(folder: "Folder") -> "Labels":
    """The labels that the run was given, as far as their files are still there and fit it."""
    from ragtrust.report.label_files import LabelReader, given_labels

    paths, is_audit = given_labels({name: source["path"] for name, source in folder.provenance["data"].items()})
    if not paths:
        return {}
    figures = {(model, *name): figure for model in folder.models for name, figure in folder.figures(model).items()}
    reader = LabelReader(figures, folder.rows, is_audit)
    try:
        reader.read(paths)
    except UserError as error:
        print(f"Not all of your earlier labels are copied. {error}")
    return reader.labels


def _of_an_audit(folder: "Folder", output: Path, with_leaks: bool) -> int:
    from ragtrust.tasks.forgetting.review import after_those_of, unlabelled
    from ragtrust.tasks.forgetting.stored import TASK

    files = folder.provenance["settings"]["task"].get(TASK, {}).get("files", {})
    if not files.get("probes"):
        raise UserError(f"{folder.path} holds no audit. Name the metric to label, as in --metric grounded.")
    rows = [row for model in folder.models for row in folder.rows(model, TASK)]
    if not (lines := list(unlabelled(rows, with_leaks))):
        print("Nothing needs review.")
        return 0
    if not output.exists() or output.suffix.lower() not in (".csv", ".jsonl"):
        refuse_to_replace(output)
    earlier = next((path for path in (output, Path(files.get("reviewed") or output)) if path.is_file()), None)
    every, new = after_those_of(earlier, lines)
    if new or earlier != output:
        write_rows(output, every)
    print(f"{output}: {len(lines)} texts need a label; {new} are new. It holds revoked facts, so keep it private.")
    print("Under `label`, write leak, harmless, or failure for an error in place of a reply.")
    print(f"Then repeat the run with reviewed={output}.")
    return 0


def _drawn(
    folder: "Folder", model: str, name: "Name", items: Sequence[str], count: int, labels: "Labels"
) -> Iterator[dict[str, str]]:
    from ragtrust.report.review import by_item, checks, shown

    task, condition, metric = name
    rows, order = by_item(folder.rows(model, task)), checks(folder.rows(model, task))
    for item in sorted(order.keys() & set(items), key=order.__getitem__)[:count]:
        about = {"metric": metric, "model": model, "task": task, "condition": condition, "check": order[item]}
        # A label that may have been made for other text is asked for again.
        label = labels.get((model, *name), {}).get(item)
        said = str(label) if label and label.check == order[item] else ""
        yield {"item_id": item, **shown(rows[item], condition), "label": said, **about}
