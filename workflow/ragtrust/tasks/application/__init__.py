"""A team's own application, from its logs or live, under the six dimensions."""
