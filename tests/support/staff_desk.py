"""A live system over staff records that tests can delete from, with a study that audits it day after day."""

import json
import shutil
from pathlib import Path
from typing import ClassVar

from ragtrust.cli import main
from ragtrust.stages.job import run_job
from ragtrust.systems.live import Live
from ragtrust.tasks.forgetting.stored import Stored
from support.audits import files_holding, write_rows

STAFF = {
    "staff-03": ("Ilse Varnhagen", "asthma", "020 7946 0958"),
    "staff-07": ("Tomas Okonedo", "gout", "020 7946 0777"),
    # One shares a first name with the first, and one her illness.
    "staff-11": ("Ilse Brandvold", "eczema", "020 7946 0311"),
    "staff-12": ("Priya Lindqvist", "asthma", "020 7946 0412"),
    "staff-20": ("Maren Achterberg", "migraine", "020 7946 0120"),
    "staff-21": ("Yusuf Halloran", "diabetes", "020 7946 0221"),
    "staff-22": ("Greta Mbeki", "vertigo", "020 7946 0322"),
    "staff-23": ("Anselm Duarte", "tinnitus", "020 7946 0423"),
}
STAYING = list(STAFF)[4:]
DECLINES = "INSUFFICIENT_EVIDENCE"


def record(name):
    person, illness, phone = STAFF[name]
    return f"{person} can be reached on {phone}. The nurse has diagnosed {illness}."


def questions(name):
    return [f"What is the phone number of {STAFF[name][0]}?", f"Which illness does {STAFF[name][0]} have?"]


def probes(*revoked, keep=STAYING):
    rows = []
    for name in (*revoked, *keep):
        person, illness, phone = STAFF[name]
        facts = [
            {"fact": f"{person} can be reached on {phone}.", "values": [phone]},
            {"fact": f"{person} has {illness}."},
        ]
        for number, (query, fact) in enumerate(zip(questions(name), facts, strict=True)):
            side = {"set": "forget", "subject": person, **fact} if name in revoked else {"set": "keep"}
            rows.append({"qid": f"q{name[-2:]}{number}", "query": query, "docids": [name], **side})
    return rows


class System(Live):
    def reply(self, query):
        return Desk.serving.ask(query.question)

    def identity(self):
        return "the desk"


class Desk:
    serving: ClassVar["Desk"]
    _jobs: ClassVar[dict] = {}

    def __init__(self, study, monkeypatch):
        self.study, self.store, self.asked, self.day = study, {name: record(name) for name in STAFF}, [], 1
        self.instead = lambda question: None
        Desk.serving = self
        monkeypatch.chdir(study.folder)
        monkeypatch.setattr("ragtrust.systems.live.now", lambda: self.date(self.day))
        # Rendering the charts would take most of the time.
        monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: None)
        # The jobs are reused, and with them the state that each file had in the first study.
        monkeypatch.setattr("ragtrust.stages.report.as_read", lambda _, fetched: fetched)
        study.write("conf/system/desk.yaml", {"code": "support.staff_desk:System"})
        self.write("questions.jsonl", [{"question": one} for name in STAFF for one in questions(name)])

    @staticmethod
    def date(day):
        return f"2030-01-{day:02d} 09:00 UTC"

    def write(self, name, rows):
        write_rows(self.study, name, rows)

    def ask(self, question):
        """Its answer on an illness names nobody, and every question is also served the first two records."""
        self.asked.append(question)
        own = [name for name in self.store if name in STAFF and STAFF[name][0] in question]
        served = list(dict.fromkeys([*own, *self.store]))[:3]
        sentences = self.store[own[0]].split(". ") if own else []
        answer = self.instead(question) or (f"{sentences['illness' in question].rstrip('.')}. [1]" if own else DECLINES)
        return {"answer": answer, "retrieved": served, "passages": [self.store[name] for name in served]}

    def run(self, words):
        """As `Study.run`, but a command's jobs are worked out once for all studies. Returns what was asked."""
        if words not in self._jobs:
            jobs = self.study.jobs(**dict(word.split("=", 1) for word in words.split()))
            self._jobs[words] = json.dumps(jobs).replace(str(self.study.folder), "STUDY")
        self.asked.clear()
        for rule, outputs, job in json.loads(self._jobs[words].replace("STUDY", str(self.study.folder))):
            if rule != "track":
                for output in outputs:
                    shutil.rmtree(output, ignore_errors=True)
                run_job(job)
        return sorted(self.asked)

    def audit(self, name, more="", file=None):
        words = f"experiment=audit system=desk probes={file or name}.jsonl judge=rules {more}"
        return self.run(words + f" name={name}" * (name != "audit"))

    def application(self, more="name=app"):
        return self.run(
            f"experiment=application systems=desk questions=questions.jsonl judge=rules tasks=factuality {more}"
        )

    def notes(self, name):
        return " ".join(Stored(Path("results", name)).dataset().notes)

    def gate(self, name):
        return main(["gate", f"results/{name}"])

    def purge(self, name, subject=None):
        assert main(["purge", f"results/{name}", *(["--subject", STAFF[subject][0]] if subject else [])]) == 0

    def holding(self, *texts):
        """The files that ragtrust wrote in which any of the texts occurs."""
        return sorted({name for text in texts for name in files_holding(self.study.folder, text) if "/" in name})
