"""Names that a release had, and where they are now. Users' YAML, plug-ins and stored results still hold them."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

_DIMENSIONS = ("Factuality", "Robustness", "Fairness", "Transparency", "Accountability", "Privacy")
MOVED = {
    **{
        f"custom.{'people' if name in ('Fairness', 'Privacy') else 'answering'}:Own{name}": (
            f"tasks.dimensions.{name.lower()}:{name}"
        )
        for name in _DIMENSIONS
    },
    "dimensions": "tasks.dimensions",
    "dimensions.survey": "tasks.survey.tasks",
    "detectors": "tasks.agreement",
    "forgetting": "tasks.forgetting",
    "report.views": "report",
    "report.views.dimensions": "tasks.dimensions.view",
    "verify.debate.task": "tasks.methods.explanations",
    "verify.evidence.task": "tasks.methods.evidence",
    "verify.layered.task": "tasks.methods.layered",
    "verify.trustscore.reference": "tasks.methods.reference",
    "verify.trustscore.tasks": "tasks.methods.trustscore",
}
"""Under `ragtrust`: a class, or a module with those below it."""

FILE_KEYS = ("questions", "corpus", "probes", "aliases", "traces", "redirects", "labels")
TEXT_KEYS = ("id_pattern",)
"""Their values are taken as typed in any experiment, whatever its YAML says of them."""
LOWER_CAPS = (64, 128, 256, 384)
"""The dimensions' `max_tokens` in a release. They are in the keys of the replies that it stored."""


def current(name: str) -> str:
    """Today's form of a `module` or a `module:Name`."""
    starts = (old for old in MOVED if f"{name.replace(':', '.')}.".startswith(f"ragtrust.{old.replace(':', '.')}."))
    old = max(starts, key=len, default=None)
    return name.replace(f"ragtrust.{old}", f"ragtrust.{MOVED[old]}", 1) if old else name


class OldModules:
    """Makes `import` of an old name give the very module of today."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return None if current(name) == name else ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual empty one, which `exec_module` replaces."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(current(module.__name__))
