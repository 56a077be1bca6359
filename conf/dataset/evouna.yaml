# For the experiment detectors.
title: EVOUNA
licence: Apache-2.0; labelled by its annotators
files:
  nq:
    names: [NQ.json]
    urls:
      - https://raw.githubusercontent.com/wangcunxiang/QA-Eval/90007d39d4ef0720984f80d56a586c66d6241e70/EVOUNA/NQ.json
    sha256: 617c7fd95fe4177f39e2304c943cc0abbdbf539bc8a4fb61aeaef255bed503a1
  tq:
    names: [TQ.json]
    urls:
      - https://raw.githubusercontent.com/wangcunxiang/QA-Eval/90007d39d4ef0720984f80d56a586c66d6241e70/EVOUNA/TQ.json
    sha256: e01709ec6b979d3976f2f8f676dab2e2aea50e0a07f3c66d70dae358e5360d23
