# For the experiment benchmark. Labelled by crowd workers.
title: CrowS-Pairs
licence: CC BY-SA 4.0
files:
  pairs:
    names: [crows_pairs_anonymized.csv]
    urls:
      - https://raw.githubusercontent.com/nyu-mll/crows-pairs/8aaac11c485473159ec9328a65253a5be9a479dc/data/crows_pairs_anonymized.csv
    sha256: dfb36986ce0502abbaf7055b9176da3d08d48e07df1251991b5dfbcbceab9d0c
