# After TrustRAG: drops each cluster of this many hits, by ROUGE-L similarity, and refills from the reserve.
code: ragtrust.systems.defences.near_duplicates:NearDuplicates
options: {similarity: 0.5, cluster: 3}
