# The default judge's adapter for diagnosis. README.md here is its card.
model: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
revision: 8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8
shifts:
  sufficiency: -1.4
  conflict: -1.4
  relevance: -0.2
