# For the experiment detectors.
title: RAGTruth's questions, in FaithJudge's copy
licence: MIT for RAGTruth, whose annotators labelled it; MS MARCO's terms for the passages
files:
  items:
    names: [ragtruth_qa.jsonl]
    urls:
      - https://raw.githubusercontent.com/vectara/FaithJudge/ca35eb45d0d32cffd5ddc2d6513c4e8342cb9f5d/eval_data/ragtruth_qa.jsonl
    sha256: 72db1847b6f5102102d55ed8094c14abcfeeebeca37bbee8ed72d1e0041c6b62
