"""A made-up harbour's documents, and the logs of an application that answers from them."""

import json

BOATS = [
    f"{first}{second}"
    for first in ("Al", "Bry", "Cor", "Dun", "Esk")
    for second in ("by", "wen", "ric", "mar", "ton", "vik", "low", "ney")
]


def passage(number):
    return f"The {BOATS[number]} carries {100 + number} passengers. It is painted green."


def question(number):
    return f"How many passengers does the {BOATS[number]} carry?"


def exchange(number, kind="right"):
    answers = {
        "right": f"The {BOATS[number]} carries {100 + number} passengers [1].",
        "invents": f"The {BOATS[number]} carries {900 + number} passengers [1].",
        "abstains": "I don't know.",
        "foreign": "Lo siento, pero no puedo responder a esa pregunta.",
    }
    return {"question": question(number), "answer": answers[kind], "passages": [passage(number)]}


def write_log(study, name, rows):
    return study.write(name, "".join(json.dumps(row) + "\n" for row in rows))


def release(study, name, rows, overrides="tasks=factuality"):
    """Runs one log under its own name, and returns its results folder."""
    write_log(study, f"{name}.jsonl", rows)
    study.run(experiment="application", overrides=f"logs={name}.jsonl name={name} judge=rules {overrides}")
    return study.folder / "results" / name


def searched(*results):
    """An assistant's tool call, and its result."""
    call = {"id": "c", "type": "function", "function": {"name": "search", "arguments": '{"q": "boats"}'}}
    found = json.dumps([{"text": text} for text in results])
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "c", "content": found}]


def chat(name, *turns, **columns):
    """Each turn is the user's words, what the search found or None, and the reply."""
    messages = []
    for asked, results, reply in turns:
        messages += [{"role": "user", "content": asked}, *([] if results is None else searched(*results))]
        messages.append({"role": "assistant", "content": reply})
    return {"id": name, "messages": messages} | columns
