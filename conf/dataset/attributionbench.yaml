# For the experiment detectors.
title: AttributionBench
licence: None stated; labelled by each source set's annotators
# No checksum of the whole files is known, so results label them as not canonical. The commit pins them.
files:
  dev:
    names: [dev_all_subset_balanced.jsonl]
    urls:
      - https://raw.githubusercontent.com/OSU-NLP-Group/AttributionBench/b33329b29946b791649cf66d33e10b5a5bbdc44d/data/dev_all_subset_balanced.jsonl
