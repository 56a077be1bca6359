# For the experiment detectors. Labelled by domain experts.
title: ExpertQA
licence: MIT
files:
  answers:
    names: [rand_test.jsonl]
    urls:
      - https://raw.githubusercontent.com/chaitanyamalaviya/ExpertQA/1aa7ba81bd4c083c12ef1aa2fee338f6cb60fa87/data/lfqa/rand_test.jsonl
    sha256: 022d6c19bdd91fb33c3185ef59f9c18510655c15598061e631c434487aa07b28
