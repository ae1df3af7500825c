import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** RFC 6455, 5.2: a whole text message, and the mark of a length that takes two more bytes. */
const [WHOLE_TEXT, TWO_BYTES] = [0x81, 126];
const MOST_LENGTH = 0xffff;

/**
 * Gives a function that sends text. `ws` writes a frame's head and body apart, which takes Node
 * a fifth longer than one string, so plain ASCII is framed here. The socket must not compress.
 */
export const textSender =
  (socket: WebSocket, stream: Duplex) =>
  (text: string): void => {
    const { length } = text;
    if (socket.readyState !== socket.OPEN) return;
    if (length > MOST_LENGTH || Buffer.byteLength(text) !== length) return socket.send(text);
    const head =
      length < TWO_BYTES
        ? String.fromCharCode(WHOLE_TEXT, length)
        : String.fromCharCode(WHOLE_TEXT, TWO_BYTES, length >> 8, length & 0xff);
    stream.write(head + text, 'latin1');
  };
