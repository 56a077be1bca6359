# @package _global_
defaults:
  - _self_
  - /system: null

# docs/audit.md explains these keys.
probes: null
traces: null
aliases: null
revoked: null
store: null
reviewed: null
system: null
record: null
take: null
send_secrets: false
id_pattern: "^(.+)#[^#]*$"
k: null
first_citation: 1
redact: false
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
