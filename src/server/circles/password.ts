import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

const derive = promisify<string, string, number, Buffer>(scrypt);

/** A phone's keyboard may add a space, or compose an accent another way. */
const keyOf = (password: string, salt: string): Promise<Buffer> =>
  derive(password.trim().normalize('NFKC'), salt, 32);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${(await keyOf(password, salt)).toString('hex')}`;
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [salt, key] = hash.split(':');
  return timingSafeEqual(await keyOf(password, salt!), Buffer.from(key!, 'hex'));
}
