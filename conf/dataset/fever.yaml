# For the experiments forgetting, evidence and detectors. The pages are streamed, never unpacked.
title: FEVER
licence: CC BY-SA 3.0 for the claims, which FEVER's annotators labelled; Wikipedia's for the pages
files:
  claims:
    names: [shared_task_dev.jsonl, paper_dev.jsonl, "*.jsonl"]
    urls:
      - https://fever.ai/download/fever/shared_task_dev.jsonl
    sha256: e89865bfe1b4dd054e03dd57d7241a6fde24862905f31117cf0cd719f7c78df7
    # paper_dev.jsonl
    also_canonical: ["41158707810008747946bf23471e82df53e77a513524b9e3ec1c2e674ef5ef8c"]
  pages:
    names: [wiki-pages.zip, wiki-pages]
    urls:
      - https://fever.ai/download/fever/wiki-pages.zip
      - https://zenodo.org/records/4925954/files/wiki-pages.zip
    sha256: 4b06d95da6adf7fe02d2796176c670dacccb21348da89cba4c50676ab99665f2
