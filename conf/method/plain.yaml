# Search once, and answer from the hits.
code: ragtrust.systems.method:Plain
