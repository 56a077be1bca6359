"""Has the process of `warm.py` run this job. It imports built-in modules alone, which halves its start."""

import _signal  # type: ignore[import-not-found]
import _socket
import marshal
import posix
import sys

if __name__ == "__main__":
    # The job gets Ctrl-C too, and says what it must.
    _signal.signal(_signal.SIGINT, _signal.SIG_IGN)
    server = _socket.socket(_socket.AF_UNIX)
    server.connect(sys.argv[1])
    streams = b"".join(number.to_bytes(4, sys.byteorder) for number in range(3))
    server.sendmsg([b"\n"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, streams)])
    server.sendall(marshal.dumps(posix.environ))
    code = server.recv(1)
    sys.exit(int(code) if code else "error: A job was killed, perhaps for lack of memory. Stored replies are kept.")
