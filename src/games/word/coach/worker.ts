import { expose } from 'comlink';
import { createDesk } from './rules/desk.ts';

expose(createDesk());
