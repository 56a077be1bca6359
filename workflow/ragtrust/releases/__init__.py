"""Whether one run is worse than another: `ragtrust compare` and `ragtrust gate --against`."""
