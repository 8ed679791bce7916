"""Run by `unshare`: brings loopback up, hands a listening socket to the test, and holds the namespace open for it."""

import fcntl
import socket
import struct

SIOCSIFFLAGS, IFF_UP = 0x8914, 1

assert [name for _, name in socket.if_nameindex()] == ["lo"], "the namespace has more than loopback"
with socket.socket(fileno=0) as test, socket.socket() as listener:
    fcntl.ioctl(listener, SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", IFF_UP))
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    socket.send_fds(test, [b"."], [listener.fileno()])
    test.recv(1)
