import { once } from "node:events";
import { text } from "node:stream/consumers";

/** Sends the message, and reads the whole reply. A server that is silent for a minute is an error. */
export async function exchange(request, message) {
  request.setTimeout(60_000, () => request.destroy(new Error(`no answer to ${request.path}`)));
  const [reply] = await once(request.end(JSON.stringify(message)), "response");
  const body = await text(reply);
  return { status: reply.statusCode, text: body, json: () => JSON.parse(body) };
}
