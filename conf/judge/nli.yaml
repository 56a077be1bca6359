# As the default, but support and disclosure go by the run's own `nli` model, as in the forgetting paper.
code: ragtrust.judges.nli:DefaultAndNli
readers:
  answer: deberta-large-zeroshot
  stance: deberta-large-zeroshot
  verdict: deberta-large-zeroshot
  refusal: deberta-large-zeroshot
