"""A scripted model for the evidence search, and a corpus for it to read."""

import math
import re

from ragtrust.config.schema import RetrieverFile
from ragtrust.records import Document, Reply
from ragtrust.retrieval.base import build_index
from ragtrust.verify.evidence import LocalSearch

QUERY = "How deep is Lake Orvan?"
DEPTH = "The lake is 212 metres deep."
DOCUMENTS = [
    Document("orvan", f"Lake Orvan lies in Kesland. {DEPTH} Trout live in it.", "Lake Orvan"),
    Document("kesland", "Kesland is a province. Its largest lake is Lake Orvan.", "Kesland (province)"),
    Document("pim", "Pim Tower was built in 1902. It is made of brick.", "Pim Tower"),
]


def local_search(folder, documents=DOCUMENTS):
    return LocalSearch(build_index(documents, RetrieverFile(code="ragtrust.retrieval.bm25:SparseBm25"), folder))


def shown_text(prompt):
    """The page's text in a Validator's prompt, without its title."""
    return re.search(r"<text>.*?: (.*)</text>", prompt, re.S)[1]


def verdict(word, chance):
    return Reply(word, first_token_logprobs={word: math.log(chance)})


class Reader:
    """Takes sentences with "deep" for evidence. A step's script is a text, a Reply, or a function of the prompt."""

    def __init__(self, **scripts):
        self.scripts = {
            "intents": "depth",
            "expand": "Lake Orvan depth",
            "name_document": "Lake Orvan",
            "replace_document": "",
            "replace_site": "",
            "site_exists": "Yes",
            "address_fits": "Yes",
            "extract": lambda prompt: "\n".join(re.findall(r"[^.]*deep[^.]*\.", shown_text(prompt))) or "NONE",
            "score": lambda prompt: verdict("Yes" if "deep" in shown_text(prompt) else "No", 0.9),
        } | scripts
        self.batches = []

    def __call__(self, requests):
        self.batches.append(requests)
        return [self.reply(request.step, request.messages[-1].content) for request in requests]

    def reply(self, step, prompt):
        script = self.scripts[step]
        said = script(prompt) if callable(script) else script
        return (
            said if isinstance(said, Reply) else Reply(said, "ok" if said else "empty", prompt_tokens=9, reply_tokens=1)
        )

    @property
    def steps(self):
        return [request.step for batch in self.batches for request in batch]


_CUES = {
    "extract": "Copy the sentences",
    "score": "Does the text answer",
    "intents": "Which subjects",
    "expand": "Rewrite the query",
    "name_site": "trustworthy websites",
    "name_document": "Which reference articles",
    "address": "front page",
    "site_exists": "a real website",
    "address_fits": "the address of the website",
    "replace_site": "another trustworthy",
    "replace_document": "another reference",
}


def step_of(prompt):
    """For a server, which sees only the prompt."""
    return next((step for step, cue in _CUES.items() if cue in prompt), None)
