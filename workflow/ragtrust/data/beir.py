"""BEIR's layout: a folder with queries.jsonl, corpus.jsonl and qrels/SPLIT.tsv."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ragtrust.data.tables import read_table, stream_table, unique
from ragtrust.errors import UserError

QUERIES, CORPUS = "queries.jsonl", "corpus.jsonl"
_SPLITS = ("test", "dev")


def is_layout(folder: Path) -> bool:
    return (folder / QUERIES).is_file() and (folder / "qrels").is_dir()


def folder_of(path: Path) -> Path | None:
    """The layout that this folder, or this file of queries or qrels, belongs to."""
    folder = path.parent if path.name == QUERIES else path.parent.parent if path.parent.name == "qrels" else path
    return folder if is_layout(folder) else None


def queries(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """The id, text and relevant documents of each query in one split: the named file's, or else test's or dev's."""
    folder = folder_of(path)
    assert folder is not None
    splits = [path] if path.parent.name == "qrels" else sorted(folder.glob("qrels/*.tsv"))
    splits = next(([one] for name in _SPLITS for one in splits if one.stem == name), splits)
    if len(splits) != 1:
        raise UserError(f"{folder / 'qrels'} has no test.tsv or dev.tsv. Name a split's file, as in qrels/train.tsv.")
    texts, relevant = unique(read_table(folder / QUERIES, ("id", "text")), "id"), defaultdict[str, list[str]](list)
    for record in stream_table(splits[0], ("query-id", "corpus-id", "score")):
        if (name := record.text("query-id")) not in texts:
            raise record.fault(f"the query '{name}' is not in {QUERIES}. Add it there, or delete the row.")
        relevant[name] += [record.text("corpus-id")] if (record.number("score") or 0) > 0 else []
    return ((name, texts[name].text("text"), documents) for name, documents in relevant.items())
