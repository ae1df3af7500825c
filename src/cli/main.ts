#!/usr/bin/env node
import { localDay } from '../core/calendar.ts';
import { runCommand } from './program.ts';

// Exiting, rather than dying of the signal, lets staging folders be cleared away.
process.on('SIGHUP', () => process.exit(129));
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

const context = {
  dir: process.cwd(),
  today: localDay(new Date()),
  env: process.env,
  print: console.log,
};
process.exitCode = await runCommand(process.argv.slice(2), context, console.error);
