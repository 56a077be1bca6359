# Know Where to Go. docs/verification.md has the guide.
defaults:
  - /prompt@prompt: evidence
  - _self_

generator: true  # The model lists the query's intents, and names sites for each. Ours are free-form, not themes.
intents: 2  # This and sites_per_intent are 5 at most.
sites_per_intent: 1

validator: true  # The model scores each sentence, as 1 + P(yes) or 1 - P(no). The strategies need it.
mode: hybrid  # The model first copies out candidate sentences. With score_only it scores them all.
k: 5  # Pages for each search.
window_words: 512  # Pages are read in windows of this size.
max_windows: 4  # Of a longer page, those that share most words with the query are read (ours).
threshold: 1.7  # Sentences above this score are kept. Without token probabilities, yes scores 2 and no 0.

# The Optimiser. history first tries the sites of similar past queries, and skips the Generator if they suffice.
# replace asks for another site when one fails. online searches without a site while sources are too few.
strategies: [history, replace, online]
enough: 1  # Sites with evidence that suffice (ours). The task hotpotqa needs at least 2.
replace_rounds: 1  # Replacements of a failed site.
similarity: 0.5  # The TF-IDF cosine above which a past query is similar.
min_prior: 0.1  # Sites whose (successes + 1) / (tries + 2) is lower are skipped (ours).
allow_sites: []  # If any, use only these sites and their subdomains (ours).
block_sites: []  # Never use these (ours).
wave: 25  # Queries that are processed before the pool learns from them.

# Token caps.
line_tokens: 32
quote_tokens: 128
verdict_tokens: 4
