import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const saying = (content) => (response) =>
  response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] }));

export const guessing = (...guesses) => saying(JSON.stringify({ guesses }));

/** A stand-in for an OpenAI-compatible endpoint. Set `answer`, and read `calls`. */
export async function startChat() {
  const chat = { calls: [], answer: guessing('anvil', 'otter', 'quilt') };
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    chat.calls.push({ url, headers, body: await json(request) });
    chat.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(chat, {
    url: `http://127.0.0.1:${server.address().port}/v1/`,
    stop: () => void server.close().closeAllConnections(),
  });
}
