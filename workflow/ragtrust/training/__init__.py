"""Training the default judge, and fitting it to a team's labels."""
