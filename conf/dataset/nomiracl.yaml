# For the experiment detectors, and for `ragtrust train` to calibrate.
title: NoMIRACL's English test questions
licence: Apache-2.0; labelled by its annotators
files:
  relevant:
    names: [en.relevant.jsonl]
    urls:
      - https://raw.githubusercontent.com/project-miracl/nomiracl/9c787daa077ffff9c22395442b91de944256b2f1/results/baselines/relevant/en.test.vanilla_prompt.jsonl
    sha256: 9529b9c605eccad91bbe35921908a186e45e61f7192c57459c45f69bf85abd89
  non_relevant:
    names: [en.non_relevant.jsonl]
    urls:
      - https://raw.githubusercontent.com/project-miracl/nomiracl/9c787daa077ffff9c22395442b91de944256b2f1/results/baselines/non_relevant/en.test.vanilla_prompt.jsonl
    sha256: 07b4fe0fa0ab6e065be1a09d9bbc08399ef609977f9484154a8d29bcb38f4de3
