"""A server on a port of its own that gives one reply, whatever it is asked."""

import contextlib
import socket
import threading


@contextlib.contextmanager
def replying(folder, chunks):
    """`folder` gets the files that lead a client to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        (folder / "port").write_text(str(server.getsockname()[1]))
        (folder / "token").write_text("token")
        (answering := threading.Thread(target=_answer, args=(server, chunks))).start()
        try:
            yield
        finally:
            answering.join()


def _answer(server, chunks):
    with contextlib.suppress(OSError), server.accept()[0] as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for chunk in chunks:
            link.sendall(chunk)
        link.shutdown(socket.SHUT_WR)
        while link.recv(4096):  # closing with the request unread would reset the connection, and lose the reply
            pass
