"""The Forgetting-by-Design audit (Tavakoli and Sanderson): on FEVER, and on a user's own system."""
