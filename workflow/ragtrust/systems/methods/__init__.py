"""Published RAG methods that need no training. Each file's docstring says where it departs from its paper."""
