# Loads no model. Support goes by shared words, and a disclosure that the rules leave open is unsure.
# Outside English it matches answers and support word for word, and is unsure of refusals, verdicts and non-disclosure.
code: ragtrust.judges.rules:Rules
