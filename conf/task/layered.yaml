# @package task.layered
code: ragtrust.tasks.methods.layered:Layered
version: 2
sources: {items: hotpotqa.distractor}
corpus: {source: items, reader: "ragtrust.data.hotpotqa:documents"}
unanswerable: ${unanswerable}
conditions: ${conditions}
methods:
  layered: ${layered}
  evidence: ${evidence}
  trustscore: ${trustscore}
  madr: ${madr}
