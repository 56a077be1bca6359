# Steers the methods layered and ceg. No experiment grades support or disclosure with this model by default.
code: ragtrust.judges.nli:RulesAndNli
readers: {support: deberta-small}
