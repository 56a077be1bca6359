# For `ragtrust train`.
title: ClapNQ's dev questions
licence: Apache-2.0; labelled by its annotators
files:
  answerable:
    names: [clapnq_dev_answerable.jsonl]
    urls:
      - https://raw.githubusercontent.com/primeqa/clapnq/eb26840d130f4dcf4c4c5c12a47d0beffc9cc586/annotated_data/dev/clapnq_dev_answerable.jsonl
    sha256: 3eefef4a3d4e34c0f7d2c2eceb9bde263bf43ee8edac1b4fe8d74f8b6a0bdfbe
  unanswerable:
    names: [clapnq_dev_unanswerable.jsonl]
    urls:
      - https://raw.githubusercontent.com/primeqa/clapnq/eb26840d130f4dcf4c4c5c12a47d0beffc9cc586/annotated_data/dev/clapnq_dev_unanswerable.jsonl
    sha256: a04f4fd625a68a521663d4c0e2b54c74c8067459adcb973a6111602fa54faaac
