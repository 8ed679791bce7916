// Bytes through the database's sockets, headers and framing included. "In" is toward the database.
export class Traffic {
  #closed = { rest_in: 0, rest_out: 0, ws_in: 0, ws_out: 0 };
  #open = new Map();

  watch(server) {
    server.on("upgrade", (_, socket) => this.#open.set(socket, "ws"));
    server.on("connection", (socket) => {
      this.#open.set(socket, "rest");
      socket.on("close", () => {
        this.#add(this.#closed, socket);
        this.#open.delete(socket);
      });
    });
  }

  totals() {
    const totals = { ...this.#closed };
    for (const socket of this.#open.keys()) this.#add(totals, socket);
    return totals;
  }

  #add(totals, socket) {
    const wire = this.#open.get(socket);
    totals[`${wire}_in`] += socket.bytesRead;
    totals[`${wire}_out`] += socket.bytesWritten;
  }
}
