"""Methods and defences as a researcher would add them to a study."""

CODE = """
from dataclasses import replace
from pathlib import Path

from ragtrust.records import Case, Generate, Reply, Search
from ragtrust.systems.defences.base import Defence
from ragtrust.systems.method import Method


class SearchAgain(Defence):
    def answer(self, query):
        yield [Search(query.question)]
        [again] = yield [Search(query.question + " ")]
        return (yield from self.inner(replace(query, passages=again)))


class SearchOnItsOwn(Defence):
    def answer(self, query):
        from ragtrust.retrieval.base import open_index

        open_index(next(Path("work/_indexes").iterdir()))


class Deeper(Method):
    def answer(self, query):
        [first] = yield [Search(query.question)]
        [more] = yield [Search(" ".join(one.text for one in first) or query.question, 8)]
        return (yield from self.read(query, [*more, *first]))


class Attributed(Method):
    def answer(self, query):
        [hits] = yield [Search("road", 20)]
        return Reply(max((one.text for one in hits), key=len))


class Unread(Method):
    def answer(self, query):
        return self.read(query, [])


class Checked(Method):
    judges = ("support",)

    def answer(self, query):
        [hits] = yield [Search(query.question)]
        reply = yield from self.read(query, hits)
        [found] = yield [Case("support", reply.text, query.question, passages=[one.text for one in hits])]
        return reply if found.yes else Reply("I do not know.", refused=True)


class Hesitant(Method):
    def answer(self, query):
        yield [Generate(f"Plan the steps for: {query.question}", 8)]
        return (yield from self.fall_back(query))

    def most_calls(self, k):
        return 2


class Forced(Checked):
    judges, needs = (), ("prefix",)
"""


def write(study):
    study.write("plugins/researched.py", CODE)
    for name, kind in {"again": "SearchAgain", "own-index": "SearchOnItsOwn"}.items():
        study.write(f"conf/defence/{name}.yaml", {"code": f"researched:{kind}"})
    for name, fields in {
        "deeper": {},
        "attributed": {},
        "unread": {},
        "forced": {},
        "hesitant": {},
        "checked": {"judge": "rules"},
    }.items():
        study.write(f"conf/method/{name}.yaml", {"code": f"researched:{name.capitalize()}"} | fields)
