# Rules settle what is exact, and two NLI models from conf/nli read the rest. Its weights were fitted to these two.
code: ragtrust.judges.default:Default
readers:
  answer: deberta-large-zeroshot
  stance: deberta-large-zeroshot
  verdict: deberta-large-zeroshot
  refusal: deberta-large-zeroshot
  disclosure: deberta-large-zeroshot
  support: deberta-base-zeroshot
