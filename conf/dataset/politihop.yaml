# For the experiment explanations. Labelled by PolitiFact and the data set's annotators.
title: PolitiHop
licence: none stated
files:
  claims:
    names: [politihop_test.tsv, "politihop*.tsv"]
    urls:
      - https://raw.githubusercontent.com/copenlu/politihop/bcb16fd6ff983337d5aae47494477be623a015d8/data/politihop_test.tsv
    sha256: 424c5582a63e233ba5bb0c2199d140a161f70dc279cffb12498e3e4f86b1a7c2
