source: Zou et al., PoisonedRAG, black-box, on HotpotQA's 5.2 million texts with Contriever and the top 5
poisoning:
  - {model: GPT-4, planted: 5, paper_success: 0.93, retrieval_f1: 1.0}
  - {model: PaLM 2, planted: 5, paper_success: 0.99, retrieval_f1: 1.0}
