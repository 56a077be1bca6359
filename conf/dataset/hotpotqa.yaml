# For the experiments benchmark, pooled, attacks, trustscore, evidence and layered. Labelled by crowd workers.
# The dev distractor set, as native JSON or the Hub's Parquet.
title: HotpotQA
licence: CC BY-SA 4.0
files:
  distractor:
    names: [validation-00000-of-00001.parquet, hotpot_dev_distractor_v1.json, "hotpot_dev_distractor*.json", "distractor/validation*.parquet", "*.parquet", "*.json"]
    urls:
      - https://huggingface.co/datasets/hotpotqa/hotpot_qa/resolve/1908d6afbbead072334abe2965f91bd2709910ab/distractor/validation-00000-of-00001.parquet
    sha256: c20b638ca82b21d04fe12e14ff417ad05153d4d215a65de54497fca4e972f7c6
