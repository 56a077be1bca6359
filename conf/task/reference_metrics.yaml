# @package task.reference_metrics
# Compares reference-based metrics with MixedQA's human judges, on all 1,000 questions. It tests no model.
code: ragtrust.tasks.methods.reference:ReferenceMetrics
version: 1
sources: {questions: trustscore.mixedqa}
