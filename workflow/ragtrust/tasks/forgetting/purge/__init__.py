"""`ragtrust purge`: taking erased text out of a study, and leaving every run all else that it needs."""
