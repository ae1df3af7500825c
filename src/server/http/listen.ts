import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { InputError } from '../../maker/game-folder.ts';
import type { Settings } from '../settings.ts';

const FIRST_PORT = 4173;

/** Listens at `PORT`, or else at the first free port from the usual one. */
export async function listen({ HOST, PORT }: Settings): Promise<{ server: Server; url: string }> {
  for (let port = PORT ?? FIRST_PORT; ; port += 1) {
    const server = createServer().listen(port, HOST);
    try {
      await once(server, 'listening');
      const url = `http://${isIPv6(HOST) ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}/`;
      return { server, url };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE')
        throw new InputError(`The server cannot listen at ${HOST}, port ${port} (${code}).`);
      if (PORT !== undefined) throw new InputError(`Port ${port} is in use. Choose another PORT.`);
    }
  }
}
