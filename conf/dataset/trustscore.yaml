# For the experiments trustscore and detectors. Labelled by human judges.
title: MixedQA
licence: MIT
files:
  mixedqa:
    names: [qa_human_check.json]
    urls:
      - https://raw.githubusercontent.com/dannalily/TrustScore/838c015afdd7cf403ba652a5d63bb4d7ea252635/qa_human_check.json
    sha256: 2d4eb222380d640decc60db92adbc177ac305e52e5cae1ef92c20a22354dc7c1
