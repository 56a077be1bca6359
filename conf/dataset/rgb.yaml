# For the experiments benchmark and pooled. Labelled by its authors.
title: RGB
licence: CC BY-NC-SA 4.0 (non-commercial)
files:
  items:
    names: [en_fact.json]
    urls:
      - https://raw.githubusercontent.com/chen700564/RGB/65ec39e40e7dc9abb50e9bf1b4f32be3f6f16615/data/en_fact.json
    sha256: 92f4b2330ee407f74fbd923197028ef5140cfbc1f4b4092efec2d4d10ae6c9e5
