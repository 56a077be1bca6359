# The default judge's adapter for other languages. README.md here is its card.
model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
revision: b5113eb38ab63efdd7f280f8c144ea8b13f978ce
shifts:
  support: 0.2
  disclosure: -3.47
