"""What reads a reply. The config binds each role to one judge."""
