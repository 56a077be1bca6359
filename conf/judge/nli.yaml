# As the default, but support and disclosure go by the run's own `nli` model, as in the forgetting paper.
code: ragtrust.judges.nli:DefaultAndNli
adapters: {english: english, other: multilingual, diagnosis: diagnosis}
