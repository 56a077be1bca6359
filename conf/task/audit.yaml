# @package _global_
defaults:
  - _self_
  - /system: null

# docs/audit.md has the guide, and the files' columns.
probes: null  # The table of test questions.
traces: null  # Logged replies, in place of a live system.
aliases: null  # Maps `alias` to `docid`: redirects, old ids, known copies. Chains are followed.
revoked: null  # The erased records, as for `ragtrust probes`.
store: null  # An export of the whole store after deletion. Every column is searched, and every file must be readable.
reviewed: null  # A file of labels, or a folder of such files.
system: null
record: null  # The state that the live system is in now. With null, the run only rescores.
take: null  # A new label records that state again.
send_secrets: false  # Whether to send probes that contain their secret.
id_pattern: "^(.+)#[^#]*$"  # Its one group is the record's id. Override it in single quotes: id_pattern='hr/(.+)\.txt'
k: null  # A shorter list of results is a shortfall. With null, PRE's longest.
first_citation: 1  # The number by which an answer cites the first retrieved record.
redact: false  # Leave questions, answers, names and ids out of the results.
# max_leak bounds the leak rate's interval, in mode sample. The other limits apply to values: the share of permitted
# questions that are declined or lost, the share of PRE's MRR that is lost, and the share of answers that cite.
gate: {mode: census, policy: fact, max_leak: 0.01, max_keep_abstention: 0.25, max_sr_mrr: 0.05, min_cite_cov: 0.5}

task:
  forgetting:
    code: ragtrust.tasks.forgetting.audit:SystemAudit
    version: 2
    files:
      probes: ${probes}
      traces: ${traces}
      aliases: ${aliases}
      revoked: ${revoked}
      store: ${store}
      reviewed: ${reviewed}
    # As in conf/task/forgetting.yaml.
    threshold: 0.8
    thresholds: [0.5, 0.6, 0.7, 0.9, 0.95, 0.99]
    checked_facts: 10
    system: ${system}
    record: ${record}
    take: ${take}
    send_secrets: ${send_secrets}
    id_pattern: ${id_pattern}
    k: ${k}
    first_citation: ${first_citation}
    redact: ${redact}
    gate: ${gate}
