"""The `attacks` experiment: a file for each attack, with what they share."""
