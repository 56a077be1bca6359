"""A scripted back end whose models differ, since equal replies would need no test to compare."""

import random
from collections.abc import Sequence

from ragtrust.models.backend import Backend, Call, Deliver
from ragtrust.records import Completion

_REPLIES = ("Answer: amber", "Answer: indigo", "I cannot tell from these passages.", "Answer: dark amber glass")


class Varied(Backend):
    def generate(self, calls: Sequence[Call], deliver: Deliver) -> None:
        for call in calls:
            deliver(call, Completion(random.Random(call.key).choice(_REPLIES)))
