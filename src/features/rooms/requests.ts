import type { Door } from '../../core/room-protocol.ts';
import { ensureAccount } from '../../online/account.ts';
import { api, ApiError } from '../../online/api.ts';
import type { Line, LineEvents } from './link.ts';

const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

export const isMissing = (error: unknown): boolean => hasCode(error, 'notFound');
export const isUnreachable = (error: unknown): boolean => hasCode(error, 'offline', 'unavailable');

export const lookAtDoor = (code: string): Promise<Door> => api('GET', `/rooms/${code || '0'}`);

export async function openRoom(game: string): Promise<string> {
  await ensureAccount();
  return (await api<{ code: string }>('POST', '/rooms', { game })).code;
}

export async function takeSeat(code: string, name: string): Promise<void> {
  await ensureAccount();
  await api('PUT', `/rooms/${code}/seat`, { name });
}

export const giveUpSeat = (code: string): Promise<unknown> => api('DELETE', `/rooms/${code}/seat`);

export function dialRoom(code: string, isHostScreen: boolean, events: LineEvents): Line {
  const address = new URL(
    `api/room-socket?code=${code}${isHostScreen ? '&screen' : ''}`,
    location.href,
  );
  const socket = new WebSocket(address.href.replace(/^http/, 'ws'));
  socket.onmessage = ({ data }) => events.onText(data);
  socket.onclose = ({ code }) => events.onClose(code);
  return socket;
}
