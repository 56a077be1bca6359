backend: transformers
model: google/flan-t5-large
