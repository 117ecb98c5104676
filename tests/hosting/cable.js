// A way to a server, in which the answer to a request can be lost.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Listens at `near` and leads to `far()`. It cuts the line when a `doomed` answer comes, or the answer to a
 * `doomed` request.
 */
export async function losingCable(near, far, doomed) {
  const cable = { lost: 0 };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ ...far(), noDelay: true });
    let losing = false;
    client.on("data", (bytes) => {
      losing ||= doomed(bytes);
      upstream.write(bytes);
    });
    upstream.on("data", (bytes) => {
      if (!losing && !doomed(bytes)) return client.write(bytes);
      ++cable.lost;
      upstream.destroy();
    });
    for (const [one, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      one
        .unref()
        .on("error", () => {})
        .on("close", () => other.destroy());
    }
  });
  await once(server.listen(near).unref(), "listening");
  cable.port = server.address().port;
  return cable;
}
