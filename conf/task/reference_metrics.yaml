# @package task.reference_metrics
code: ragtrust.tasks.methods.reference:ReferenceMetrics
version: 1
sources: {questions: trustscore.mixedqa}
