code: ragtrust.systems.defences.vote:Vote
options:
  alone: If the passage does not give the answer, say "unanswerable".
  summary: "Readers of the passages agree that the answer is among these: {keywords}"
  share: 0.3
  enough: 3
