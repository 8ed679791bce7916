// The parts of Node through which a whole program reads its input and writes its output.
"use strict";
(() => {
  const { count, fault, format, modules, verbs } = $judge;
  const written = [];
  const waiting = []; // the event loop
  let input = "";
  let exited = false;
  let failure = null;

  const later = (work, ...values) => waiting.push(() => work(...values));
  function write(text, done) {
    if (!exited) written.push(count(String(text)));
    if (typeof done === "function") later(done);
    return true;
  }

  function emitter(more) {
    const listeners = {};
    const self = {
      on(event, listener) {
        listeners[event] = [...(listeners[event] ?? []), listener];
        return self;
      },
      once(event, listener) {
        const once = (value) => {
          listeners[event] = listeners[event].filter((each) => each !== once);
          listener(value);
        };
        return self.on(event, once);
      },
      emit: (event, value) => listeners[event]?.forEach((listener) => listener(value)),
      setEncoding: () => self,
      resume: () => self,
      pause: () => self,
    };
    return Object.assign(self, more);
  }

  const stdin = emitter({
    fd: 0,
    async *[Symbol.asyncIterator]() {
      yield input;
    },
  });

  function createInterface() {
    const lines = input.replace(/\n$/, "").split("\n");
    let next = 0;
    let closed = false;
    let asker = null;
    const reader = emitter({
      close() {
        if (closed) return;
        closed = true;
        reader.emit("close");
      },
      question(_prompt, answer) {
        asker = answer;
      },
      async *[Symbol.asyncIterator]() {
        while (next < lines.length) yield lines[next++];
      },
    });
    later(() => {
      while (!closed && next < lines.length) {
        const hear = asker ?? ((line) => reader.emit("line", line));
        asker = null;
        hear(lines[next++]);
      }
      reader.close();
    });
    return reader;
  }

  function readFileSync(file, options) {
    if (file !== 0 && file !== "/dev/stdin") throw new Error("Code runs with no files. Read standard input.");
    if (options) return input;
    const bytes = Uint8Array.from(input, (letter) => letter.charCodeAt(0));
    return Object.assign(bytes, { toString: () => input });
  }

  modules.fs = { readFileSync, writeSync: (_fd, text) => write(text), writeFileSync: (_fd, text) => write(text) };
  modules.readline = { createInterface };
  modules.process = globalThis.process = {
    stdin,
    stdout: { fd: 1, write },
    stderr: { fd: 2, write: (text) => console.error(text) },
    argv: [],
    env: {},
    platform: "linux",
    nextTick: later,
    exit(status) {
      exited = true;
      failure = status ? fault("runtime", `It exited with the status ${status}.`) : null;
      throw fault("exit", "");
    },
  };
  globalThis.setImmediate = globalThis.setTimeout = (work) => later(work);
  require.main = module;
  console.log = console.info = (...values) => void write(format(...values));

  Object.assign(verbs, {
    setInput(text) {
      input = text;
      later(() => stdin.emit("data", input));
      later(() => stdin.emit("end"));
    },
    step() {
      const work = exited ? null : waiting.shift();
      work?.();
      return Boolean(work);
    },
    output() {
      if (failure) throw failure;
      return written.join("").toWellFormed();
    },
  });
})();
