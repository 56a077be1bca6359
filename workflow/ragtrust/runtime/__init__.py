"""Runs systems and tasks: it batches their calls, searches for them, and keeps their traces."""
