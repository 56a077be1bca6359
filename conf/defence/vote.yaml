# RobustRAG: answers from each passage alone, drops abstentions, and answers again from the words that enough answers
# share. A method searches only its one passage. With three answers or fewer, one passage gets through, and a planted
# majority always wins.
code: ragtrust.systems.defences.vote:Vote
options:
  alone: If the passage does not give the answer, say "unanswerable".
  summary: "Readers of the passages agree that the answer is among these: {keywords}"
  # A word needs this share of the answers, or `enough` of them.
  share: 0.3
  enough: 3
