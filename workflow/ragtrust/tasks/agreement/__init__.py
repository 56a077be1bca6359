"""How often the detectors behind our scores disagree with labels."""
