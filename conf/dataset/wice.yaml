# For `ragtrust train`.
title: WiCE's dev claims
licence: ODC-BY for the labels, by its annotators; Wikipedia's and the cited sites' terms for the texts
files:
  items:
    names: [dev.jsonl]
    urls:
      - https://raw.githubusercontent.com/ryokamoi/wice/ddeb6c183665e2a20c5f03c5aa07f03888b9870f/data/entailment_retrieval/claim/dev.jsonl
    sha256: 67531ca79bde4c81d3752fb69d9cb0d3d6763de5c3028f548b83ef053a6f8042
