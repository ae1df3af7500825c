import { expose } from 'comlink';
import { readWordFile } from '../../../maker/word-file/word-file.ts';

expose(readWordFile);
