"""Serves a folder on 127.0.0.1, as a plain static host would."""

import argparse
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# A browser keeps each port's saves apart, so the port stays the same for as long as it is free.
USUAL_PORT = 8437


class QuietHandler(SimpleHTTPRequestHandler):
    """Logs nothing, so that the address stays in sight."""

    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(folder: str, port: int | None) -> ThreadingHTTPServer:
    """Binds the port that was asked for, or else the usual one or any that is free."""
    handler = functools.partial(QuietHandler, directory=folder)
    try:
        return ThreadingHTTPServer(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"error: cannot listen on port {port}: {error}")
        print(f"Port {USUAL_PORT} is taken, and its saves will not show here.", file=sys.stderr)
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./play web")
    parser.add_argument("folder", help=argparse.SUPPRESS)
    parser.add_argument("port", type=int, nargs="?")
    arguments = parser.parse_args()
    with listen(arguments.folder, arguments.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
