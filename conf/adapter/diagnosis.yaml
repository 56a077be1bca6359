# The default judge's adapter for diagnosis. README.md here is its card.
model: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
revision: 8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8
shifts:
  sufficiency: -0.6
  conflict: 0.0
  relevance: 0.7
