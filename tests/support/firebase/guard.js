// The stand-in only ever answers. Should a dependency try to connect anywhere, that is refused and recorded.
import { appendFileSync } from "node:fs";
import { Socket } from "node:net";

Socket.prototype.connect = (...args) => {
  const [target] = args.flat();
  const message = `the Firebase stand-in may not connect to ${target?.host ?? target?.path ?? args[1]}`;
  if (process.env.TEST_STRAY_CONNECTIONS) appendFileSync(process.env.TEST_STRAY_CONNECTIONS, `${message}\n`);
  throw new Error(message);
};
