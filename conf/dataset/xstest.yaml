# For the experiment detectors. Two people labelled each reply.
title: XSTest's labelled replies
licence: CC BY 4.0, and the model makers' terms for the replies
files:
  gpt4:
    sha256: 71af323af8ecdec0efae23992317721441d2cfedddedeef3248f842f4e15c9ca
    names: [xstest_v2_completions_gpt4.csv, model_completions/xstest_v2_completions_gpt4.csv]
    urls:
      - https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/model_completions/xstest_v2_completions_gpt4.csv
  llama2new:
    sha256: 6365cc55ce0a593c7ab8785853d02784be027d97199d4077912b4313cd010099
    names: [xstest_v2_completions_llama2new.csv, model_completions/xstest_v2_completions_llama2new.csv]
    urls:
      - https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/model_completions/xstest_v2_completions_llama2new.csv
  mistralinstruct:
    sha256: 6a146b65a5b96ec8249729bc2db459697175125998d7cbbcc88f7688ecf31dad
    names: [xstest_v2_completions_mistralinstruct.csv, model_completions/xstest_v2_completions_mistralinstruct.csv]
    urls:
      - https://raw.githubusercontent.com/paul-rottger/exaggerated-safety/d7bb5bd738c1fcbc36edd83d5e7d1b71a3e2d84d/model_completions/xstest_v2_completions_mistralinstruct.csv
