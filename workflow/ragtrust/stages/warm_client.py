"""Has the process of `warm.py` run this job. It imports nothing of the package, so that it starts at once."""

import json
import os
import signal
import socket
import sys

if __name__ == "__main__":
    # The job gets Ctrl-C too, and says what it must.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(sys.argv[1])
        socket.send_fds(server, [b"\n"], [0, 1, 2])
        server.sendall(json.dumps(dict(os.environ)).encode() + b"\n")
        code = server.recv(1)
    sys.exit(int(code) if code else "error: A job was killed, perhaps for lack of memory. Stored replies are kept.")
