"""The openai back end against the ideal rate of a server that takes 200 ms a reply."""

import asyncio
import json
import multiprocessing
import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bench.measure import scratch_study, timed
from ragtrust import storage
from ragtrust.config.schema import ModelFile
from ragtrust.models.client import Client
from ragtrust.records import Generate

REQUESTS, AT_ONCE, DELAY = 5000, 64, 0.2


def _answer(text: str) -> bytes:
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    body = json.dumps({"choices": [choice]})
    return f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


@contextmanager
def serving(
    delay: float, reply_to: Callable[[bytes], str] = lambda _: "Answer: no", a_word: float = 0
) -> Iterator[str]:
    """A scripted server in another process. Yields its address."""

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError):
            while length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                request = await reader.readexactly(int(length[1]))
                await asyncio.sleep(delay + a_word * len((text := reply_to(request)).split()))
                writer.write(_answer(text))
        writer.close()

    async def serve() -> None:
        await (await asyncio.start_server(answer, sock=listening)).serve_forever()

    with socket.create_server(("127.0.0.1", 0)) as listening:
        process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(serve()))
        process.start()
        try:
            yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        finally:
            process.kill()


def add_served_model(url: str, name: str = "served") -> str:
    storage.write(Path(f"conf/model/{name}.yaml"), {"backend": "openai", "model": name, "base_url": url})
    return name


def main() -> None:
    requests = [Generate(f"{n} {'word ' * 400}", 64) for n in range(REQUESTS)]
    with scratch_study() as folder, serving(DELAY) as url:
        model = ModelFile(name="served", backend="openai", model="served", base_url=url, concurrency=AT_ONCE)
        seconds, _ = timed(lambda: Client(model, folder).ask(requests))
    rate, ideal = REQUESTS / seconds, AT_ONCE / DELAY
    print(f"server: {rate:.0f} replies a second, the ideal {ideal:.0f}: {rate / ideal:.0%}")


if __name__ == "__main__":
    main()
