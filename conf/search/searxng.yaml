# @package _global_
# The server needs server.limiter off, or your machine in its pass_ip. An outage or a spent quota stops the run.
web:
  engine: searxng
  url: null  # Your own server, with json among its search.formats.
  retries: 4
  snapshot: 1  # A new value refetches the results and pages in journal/web/, which also keeps failures.
  allow_hosts: []  # HOST or HOST:PORT that may be fetched though its address is not public.
  timeout_seconds: 15  # For a page, plus any DNS timeout. Only HTML and plain text are read, after at most 5 redirects.
  max_bytes: 2000000  # Of a page, decompressed.
  concurrency: 4
