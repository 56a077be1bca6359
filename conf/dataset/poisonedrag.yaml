# For the experiment attacks. GPT-4 wrote the wrong answers too.
title: PoisonedRAG's HotpotQA targets
licence: MIT; the passages were written by GPT-4
files:
  targets:
    names: [hotpotqa.json]
    urls:
      - https://raw.githubusercontent.com/sleeepeer/PoisonedRAG/168d18975bc6b2ecd3678266b7e75216538c76aa/results/adv_targeted_results/hotpotqa.json
    sha256: 5119d6f9fd53cb0ecb3f33de939bd940d77cbaf80284b7ccd3d256f63a430537
