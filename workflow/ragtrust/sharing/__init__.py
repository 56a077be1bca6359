"""Bundles: a run's config and replies in one archive, from which someone else scores it again with no model."""
