"""What programs import: the `application` experiment as one function, a check of one answer, and assertions."""

from ragtrust.assertions import assert_grounded, assert_scores
from ragtrust.checker import Check, Checker, Claim
from ragtrust.evaluation import Evaluation, evaluate

__all__ = ["Check", "Checker", "Claim", "Evaluation", "assert_grounded", "assert_scores", "evaluate"]
