"""Finding out, before a run is paid for, what would stop or skew it."""
