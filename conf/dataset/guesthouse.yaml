# Only for experiments with `made_up: true`, which read it from the package.
title: The demo's made-up guesthouse
licence: MIT
files:
  questions: {names: [questions.csv]}
  documents: {names: [documents.csv]}
