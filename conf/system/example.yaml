# The service that `ragtrust example serve` runs. docs/systems.md is the guide.
# Redirects are not followed.
url: http://127.0.0.1:8765/ask
# The JSON body. {query} and {key} are filled in here, in `params` and in `headers`. As whole values, it may also hold:
#   "{history}"   the earlier messages, each with role and content
#   "{messages}"  the same, followed by the question
#   "{passages}"  a list of texts to answer from; left out when the service should retrieve
body: {question: "{query}"}
# Paths into the JSON reply. Only `answer` is required. Results with FAISS's padding id -1 are dropped.
answer: answer
retrieved: sources[].id
passages: sources[].text

# Optional fields:
#   citations        the path to the ids that the reply cites
#   tool_calls       the path to an agent's tool calls, which an audit searches
#   method           POST (the default) or GET
#   params, headers  the query string and the headers
#   api_key_env      the variable that holds the key; without {key}, it is sent as a bearer token
#   ok_when          paths and their values in a successful reply, such as {code: 0}. It replaces the usual signs of
#                    failure: a filled `error` or `errors`, a false `success` or `ok`, a status, type, finish reason or
#                    event such as `response.failed` or 503, and a known stream without its closing event
#   concurrency      requests at a time; 4
#   retries          3
#   timeout_seconds  120
