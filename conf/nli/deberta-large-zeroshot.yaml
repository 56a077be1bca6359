# It has no label for contradiction.
# Its card says that some of its training data is non-commercial.
kind: classifier
model: MoritzLaurer/deberta-v3-large-zeroshot-v2.0
window_tokens: 400
by_sentence: false
judge: default
