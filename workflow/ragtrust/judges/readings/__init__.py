"""How the default judge reads one case of each role: by rule where that is exact, and else through an NLI model."""
