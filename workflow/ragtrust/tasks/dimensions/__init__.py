"""The six dimensions of trustworthiness, one file each, on public data or the user's own."""
