# The service that `ragtrust example serve` runs. docs/systems.md explains each field.
url: http://127.0.0.1:8765/ask
body: {question: "{query}"}
answer: answer
retrieved: sources[].id
passages: sources[].text
