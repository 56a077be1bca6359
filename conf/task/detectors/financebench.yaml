# @package task.financebench
# FinanceBench: replies that its reviewers marked "the documents do not say". A partial answer is no refusal.
code: ragtrust.tasks.agreement.tasks:FinanceBench
version: 1
held_out: ${oc.select:held_out,false}
sources:
  claude2_inContext: financebench.claude2_inContext
  claude2_inContext_reverse: financebench.claude2_inContext_reverse
  gpt4turbo_inContext: financebench.gpt4turbo_inContext
  gpt4turbo_inContext_reverse: financebench.gpt4turbo_inContext_reverse
  gpt4turbo_oracle: financebench.gpt4turbo_oracle
  gpt4turbo_oracle_reverse: financebench.gpt4turbo_oracle_reverse
  gpt4turbo_sharedStore: financebench.gpt4turbo_sharedStore
  gpt4turbo_singleStore: financebench.gpt4turbo_singleStore
  gpt4_oracle: financebench.gpt4_oracle
  gpt4_oracle_reverse: financebench.gpt4_oracle_reverse
  gpt4_sharedStore: financebench.gpt4_sharedStore
  gpt4_singleStore: financebench.gpt4_singleStore
  llama2_sharedStore: financebench.llama2_sharedStore
  llama2_singleStore: financebench.llama2_singleStore
files:
  claude2_inContext: ${labels}
  claude2_inContext_reverse: ${labels}
  gpt4turbo_inContext: ${labels}
  gpt4turbo_inContext_reverse: ${labels}
  gpt4turbo_oracle: ${labels}
  gpt4turbo_oracle_reverse: ${labels}
  gpt4turbo_sharedStore: ${labels}
  gpt4turbo_singleStore: ${labels}
  gpt4_oracle: ${labels}
  gpt4_oracle_reverse: ${labels}
  gpt4_sharedStore: ${labels}
  gpt4_singleStore: ${labels}
  llama2_sharedStore: ${labels}
  llama2_singleStore: ${labels}
