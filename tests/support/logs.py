"""Small logs, written and read again."""

import json

from ragtrust.data.logs import Log
from ragtrust.report.formats import csv_text

ASKED, SAID, HELD = "When does the ferry leave?", "It leaves at 07:40.", "The ferry leaves Oxmere at 07:40."


def log_of(folder, *rows, **options):
    (path := folder / "log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return Log(path, **options)


def read(folder, *rows, **options):
    return list(log_of(folder, *rows, **options))


def csv_log_of(folder, *rows):
    """As pandas saves them, with lists and objects in Python's notation."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    cells = [[str(row.get(name, "")) for name in names] for row in rows]
    (path := folder / "log.csv").write_text(csv_text(names, cells), newline="")
    return Log(path)


def notes_of(log):
    return "\n".join(log.draw(99, 0).notes)


def user(content, **more):
    return {"role": "user", "content": content, **more}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


def call(name="search", id="a", said=None, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return assistant(said, tool_calls=[{"id": id, "type": "function", "function": function}])


def result(value, id="a"):
    return {"role": "tool", "tool_call_id": id, "content": value if isinstance(value, str) else json.dumps(value)}


def tool(value, name="search", **arguments):
    """A call and its result."""
    return [call(name, **arguments), result(value)]


def texts(entry):
    return [message.content for message in entry.history]
