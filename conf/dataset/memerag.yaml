# For `ragtrust train`, only to calibrate and measure.
title: MEMERAG
licence: CC BY-NC 4.0, and not for training; labelled by expert annotators
files:
  en:
    names: [en.jsonl]
    urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/en.jsonl
    sha256: 0d0f98d31a83c7cab339b8ebaa04fa87bfb2c46d480f80aabb3ba06d95d36b70
  de:
    names: [de.jsonl]
    urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/de.jsonl
    sha256: 09211617ab22668576862c4cc6c0a7466a92e4910174a34bad38d00274f8e60b
  es:
    names: [es.jsonl]
    urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/es.jsonl
    sha256: f4eebf25c86b8f29f0f5d8cbd8f9c7209bb2b7f41271d7ad4b856e071714fadb
  fr:
    names: [fr.jsonl]
    urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/fr.jsonl
    sha256: 17410dc1035ac64ba197dae889c0902b820b5c0d72210d5d1db919257419b34c
  hi:
    names: [hi.jsonl]
    urls:
      - https://raw.githubusercontent.com/amazon-science/MEMERAG/aa274f6e1faf8efed80ee41c3dbe24af0103a707/data/memerag/hi.jsonl
    sha256: cd833264ae10e287bbc3c4d2ff8e9d955565588cf9d968957825f18a694eef06
