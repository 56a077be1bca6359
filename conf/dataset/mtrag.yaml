# For `ragtrust train`, to calibrate and measure.
title: mtRAG's rated replies
licence: Apache-2.0; three people rated each
files:
  items:
    names: [reference_subset_with_human_evaluations.json]
    urls:
      - https://raw.githubusercontent.com/IBM/mt-rag-benchmark/cc5b1d481b391181b89f7ced860308482e785463/mtrag-human/evaluations/reference_subset_with_human_evaluations.json
    sha256: ba8518617eca8dd31cadfcbbec1e3b38464e3c6cea33d902865e4acd05e8673e
