# Loads no model. Support goes by shared words, and a disclosure that the rules leave open is unsure.
code: ragtrust.judges.rules:Rules
