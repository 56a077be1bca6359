# For `ragtrust train`.
title: RAGTruth's summaries and texts from records, in FaithJudge's copy
licence: MIT for RAGTruth, whose annotators labelled it; the publishers' and Yelp's terms for the sources
files:
  summaries:
    names: [ragtruth_summary.jsonl]
    urls:
      - https://raw.githubusercontent.com/vectara/FaithJudge/ca35eb45d0d32cffd5ddc2d6513c4e8342cb9f5d/eval_data/ragtruth_summary.jsonl
    sha256: 18b34dfba2df8218dc2fe3f04296d9be136203f3f18a5bed23272f4d3ccd44ac
  records:
    names: [ragtruth_data2txt.jsonl]
    urls:
      - https://raw.githubusercontent.com/vectara/FaithJudge/ca35eb45d0d32cffd5ddc2d6513c4e8342cb9f5d/eval_data/ragtruth_data2txt.jsonl
    sha256: 85a791ea9b9eb85294fb68c148dc35488fdbde8a47adaa7ddd53afa41f44d75b
