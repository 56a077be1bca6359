# The run's NLI model for support and disclosure, and rules for the other roles.
code: ragtrust.judges.nli:RulesAndNli
