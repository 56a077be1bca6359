"""How often the detectors behind our scores disagree with people."""
