code: ragtrust.systems.defences.near_duplicates:NearDuplicates
options: {similarity: 0.5, cluster: 3}
