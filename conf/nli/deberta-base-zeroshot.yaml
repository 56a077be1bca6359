# The base of the default judge's English adapter. It has no label for contradiction.
# Its card says that some of its training data is non-commercial.
kind: classifier
model: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
window_tokens: 400
by_sentence: false
