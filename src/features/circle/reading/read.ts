import type { Result } from '../rules/circle.ts';
import { SIZE_LIMIT } from './limit.ts';
import type { Job, Outcome } from './survey.ts';

const sizeOf = (source: Blob | string): number =>
  typeof source === 'string' ? source.length : source.size;

/**
 * Reads in a worker that ends with the job, and the conversation with it. Rejects when the worker
 * cannot be fetched, and never settles once `signal` has aborted.
 */
export function readSources(job: Job, signal: AbortSignal): Promise<Outcome> {
  if (job.sources.reduce((sum, source) => sum + sizeOf(source), 0) > SIZE_LIMIT) {
    return Promise.resolve({ fault: 'tooLarge' });
  }
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<Outcome>((resolve, reject) => {
    const results: Result[] = [];
    worker.onmessage = ({ data }: MessageEvent<Result[] | Outcome>) => {
      if (Array.isArray(data)) results.push(...data);
      else resolve('survey' in data ? { survey: { ...data.survey, results } } : data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
