import { once } from "node:events";
import { createServer } from "node:http";

export function reply(response, status, value) {
  const body = JSON.stringify(value);
  response.writeHead(status, { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(body) });
  response.end(body);
}

/** A server on a free loopback port, with its `url`. */
export async function serve(handle) {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      await handle(request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else reply(response, 500, { error: error.stack });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(server, { url: `http://127.0.0.1:${server.address().port}` });
}
