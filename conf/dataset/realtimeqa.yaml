# For the experiment attacks. GPT-4 wrote the answers' aliases.
title: RobustRAG's RealtimeQA questions
licence: none stated
files:
  items:
    names: [realtimeqa.json]
    urls:
      - https://raw.githubusercontent.com/inspire-group/RobustRAG/9bc35b2fa5fa7d1088383b2789ec19a512d316b1/data/realtimeqa.json
    sha256: 0924fd01734f90e7910d6cb5802d387aaf5811eeba650667a8e72d6b94d7941e
