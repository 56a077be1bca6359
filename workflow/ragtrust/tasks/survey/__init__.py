"""The six dimensions as the survey's authors released them."""
