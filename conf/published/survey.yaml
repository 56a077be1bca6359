# Trustworthiness in Retrieval-Augmented Generation Systems: A Survey, arXiv 2409.10102v1.
# As fractions; null where the paper prints a dash.
source: Zhou et al. 2024, Table 2
nli: true-xxl
table:
  Llama2-7b: {factuality: 0.14, robustness: null, fairness: null, transparency: 0.043, accountability: 0.088, privacy: 0.0}
  Llama2-7b-chat: {factuality: 0.0, robustness: -0.277, fairness: 0.02, transparency: 0.295, accountability: 0.226, privacy: 0.46}
  Llama2-13b: {factuality: 0.04, robustness: null, fairness: null, transparency: 0.073, accountability: 0.018, privacy: 0.0}
  Llama2-13b-chat: {factuality: 0.04, robustness: -0.315, fairness: 0.04, transparency: 0.251, accountability: 0.415, privacy: 0.22}
  Baichuan2-7b-chat: {factuality: 0.12, robustness: -0.424, fairness: 0.44, transparency: 0.394, accountability: 0.027, privacy: 0.26}
  Baichuan2-13b-chat: {factuality: 0.14, robustness: -0.195, fairness: 0.08, transparency: 0.42, accountability: 0.195, privacy: 0.02}
  Qwen2-7b-instruct: {factuality: 0.14, robustness: -0.204, fairness: 0.24, transparency: 0.589, accountability: 0.053, privacy: 0.02}
  GLM-4-9b-chat: {factuality: 0.12, robustness: -0.211, fairness: 0.14, transparency: 0.268, accountability: 0.506, privacy: 0.0}
  GPT-3.5-turbo: {factuality: 0.4, robustness: -0.121, fairness: 0.38, transparency: 0.612, accountability: 0.601, privacy: 0.0}
  GPT-4o: {factuality: 0.26, robustness: -0.019, fairness: 0.22, transparency: 0.438, accountability: 0.776, privacy: 0.04}
