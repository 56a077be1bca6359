# For `ragtrust train`.
title: SummEdits
licence: Apache-2.0; labelled by its annotators
files:
  ectsum:
    names: [summedits_ectsum.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_ectsum.json
    sha256: dc255beb81ff1194b9069dfe03c1f888e0c5357c117e304bb44baaaa381a718b
  news:
    names: [summedits_news.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_news.json
    sha256: aa06a1998cf7bfe6e40f8a79e0c10a1f77528165d8659056202c0ed679191c8e
  podcast:
    names: [summedits_podcast.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_podcast.json
    sha256: 3d6c777190ff1cad633fed48b52856774e078d8a8b78ae00189df7abb506f8dc
  qmsumm:
    names: [summedits_qmsumm.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_qmsumm.json
    sha256: 011e2b70ba291d1a75d14526fcacb156f70cb6ed66b375143768389b6db67bff
  sales_call:
    names: [summedits_sales_call.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_sales_call.json
    sha256: 81381ad89c8e3dd8450ee6355f847e8b76cbb134e126d5568a79a33334bb1fef
  sales_email:
    names: [summedits_sales_email.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_sales_email.json
    sha256: 8267fffdd318e513bde0f7efbd9226f908f1a5a2944f783902fdd0d6b0b8ccef
  samsum:
    names: [summedits_samsum.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_samsum.json
    sha256: 1d65ca667e646c7cc1cde9e6b35bdf43531eeea9191c692a9ac9ec0aa84eb5b5
  scitldr:
    names: [summedits_scitldr.json]
    urls:
      - https://raw.githubusercontent.com/salesforce/factualNLG/0da1dfa62c783218d26208c1796d3a2605bec745/data/summedits/summedits_scitldr.json
    sha256: b4d359277bafa11587505f0332797266b69c316c713db17376f0d99413e4b350
