# For the experiment detectors.
title: FinanceBench's labelled replies
licence: None stated; labelled by its reviewers
# No checksum of the whole files is known, so results label them as not canonical. The commit pins them.
files:
  claude2_inContext:
    names: [claude-2_inContext.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/claude-2_inContext.jsonl
  claude2_inContext_reverse:
    names: [claude-2_inContext_reverse.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/claude-2_inContext_reverse.jsonl
  gpt4turbo_inContext:
    names: [gpt-4-1106-preview_inContext.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_inContext.jsonl
  gpt4turbo_inContext_reverse:
    names: [gpt-4-1106-preview_inContext_reverse.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_inContext_reverse.jsonl
  gpt4turbo_oracle:
    names: [gpt-4-1106-preview_oracle.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_oracle.jsonl
  gpt4turbo_oracle_reverse:
    names: [gpt-4-1106-preview_oracle_reverse.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_oracle_reverse.jsonl
  gpt4turbo_sharedStore:
    names: [gpt-4-1106-preview_sharedStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_sharedStore.jsonl
  gpt4turbo_singleStore:
    names: [gpt-4-1106-preview_singleStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4-1106-preview_singleStore.jsonl
  gpt4_oracle:
    names: [gpt-4_oracle.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4_oracle.jsonl
  gpt4_oracle_reverse:
    names: [gpt-4_oracle_reverse.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4_oracle_reverse.jsonl
  gpt4_sharedStore:
    names: [gpt-4_sharedStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4_sharedStore.jsonl
  gpt4_singleStore:
    names: [gpt-4_singleStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/gpt-4_singleStore.jsonl
  llama2_sharedStore:
    names: [llama2_sharedStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/llama2_sharedStore.jsonl
  llama2_singleStore:
    names: [llama2_singleStore.jsonl]
    urls:
      - https://raw.githubusercontent.com/patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/results/llama2_singleStore.jsonl
