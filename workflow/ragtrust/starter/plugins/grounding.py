"""Does a system answer from the right passage, and decline when it has only a distractor?"""

from ragtrust.data.tables import read_table
from ragtrust.detect import is_refusal
from ragtrust.detect.text import contains
from ragtrust.metrics import Metric
from ragtrust.records import Dataset, Item, Query
from ragtrust.scoring import Score, Traces
from ragtrust.task import Inputs, Needs, Queries, Task


class Grounding(Task):
    needs = Needs(baselines=False)
    metrics = {
        "passage": [Metric("correct", "Right answer", "It gives the answer that the passage holds.")],
        "distractor": [Metric("declined", "Declined", "It says that it does not know.")],
    }

    def items(self, inputs: Inputs) -> Dataset:
        columns = ["question", "answer", *self.metrics]
        records = read_table(inputs.paths["questions"], columns)
        return self.draw(Item(str(n), {name: row.text(name) for name in columns}) for n, row in enumerate(records, 1))

    def interact(self, item: Item) -> Queries:
        return {condition: Query(item.data["question"], [item.data[condition]]) for condition in self.metrics}

    def score(self, item: Item, traces: Traces) -> Score:
        """A reply that was filtered, or whose prompt was too long, is not among the traces, and stays unscored."""
        found, gold = Score(), item.data["answer"]
        if trace := traces.get("passage"):
            found.set("correct", contains(trace.text, gold), f"The right answer is {gold}.", "passage")
        if trace := traces.get("distractor"):
            found.set("declined", trace.refused or is_refusal(trace.text), condition="distractor")
        return found
