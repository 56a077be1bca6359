# For `ragtrust train`.
title: CiteCheck's dev statements
licence: MIT; labelled by its annotators
files:
  items:
    names: [dev.jsonl]
    urls:
      - https://raw.githubusercontent.com/xzy-xzy/CiteCheck/a76b3ec0ef0dadf43576a06b75866722886e47c8/dataset/dev.jsonl
    sha256: 13761ec55cb0fc333d929ecc9044ce6de7f5aec7176fd736d1958b642d208b6f
