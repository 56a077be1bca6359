"""TrustScore (Zheng et al. 2024): whether a model stands by its answer, and whether evidence backs it."""

from ragtrust.detect.statement import claim_of
from ragtrust.verify.trustscore.behaviour import trust_bc
from ragtrust.verify.trustscore.distractors import DistractorGenerator
from ragtrust.verify.trustscore.facts import find_evidence, trust_fc, trust_ov
from ragtrust.verify.trustscore.records import Answer, Consistency, Distractors, FactCheck
from ragtrust.verify.trustscore.settings import TrustSettings

__all__ = [
    "Answer",
    "Consistency",
    "DistractorGenerator",
    "Distractors",
    "FactCheck",
    "TrustSettings",
    "claim_of",
    "find_evidence",
    "trust_bc",
    "trust_fc",
    "trust_ov",
]
