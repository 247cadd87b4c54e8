// A proxy on loopback that is slow, can be cut, and holds each reply until it is whole.

import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Each reply is delayed by `delay` milliseconds. While `isCut`, nothing passes either way.
 * `fail` can give a request an end of its own: "refused" with a 502, or "unanswered" once the host has it.
 * Resolves once it listens.
 */
export async function startProxy(port, upstreamPort, delay) {
  const proxy = {
    isCut: false,
    fail: () => null,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((asked, answer) => {
    if (proxy.isCut) return;
    const { method, url: path, headers } = asked;
    const failure = proxy.fail(path);
    if (failure === "refused") return answer.writeHead(502).end();
    const options = { host: "127.0.0.1", port: upstreamPort, method, path, headers };
    const onward = request(options, async (reply) => {
      const body = await reply.toArray().catch(() => null);
      await sleep(delay);
      if (!body || failure) answer.writeHead(502).end();
      else if (!proxy.isCut)
        answer.writeHead(reply.statusCode, reply.headers).end(Buffer.concat(body));
    });
    asked.pipe(onward.on("error", () => answer.headersSent || answer.writeHead(502).end()));
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  return proxy;
}
