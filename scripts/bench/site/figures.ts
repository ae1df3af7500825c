export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(at)]!, sorted[Math.ceil(at)]!];
  return below + (above - below) * (at % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The median, then the quartiles: `0.61x (0.58 to 0.66)`. */
export function spread(values: readonly number[], unit: string, digits = 0): string {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => quantile(values, at).toFixed(digits));
  return `${middle}${unit} (${low} to ${high})`;
}

/** Each run against the same run of the other, so that a slow spell cancels out. */
export const ratio = (values: readonly number[], others: readonly number[]): string =>
  spread(
    values.map((value, run) => value / others[run]!),
    'x',
    2,
  );

/** Measures each subject once a run, in an order that rotates. The first run only warms up. */
export async function interleaved<Subject, Sample>(
  subjects: readonly Subject[],
  runs: number,
  measure: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = subjects.map((): Sample[] => []);
  for (let run = 0; run <= runs; run++) {
    for (const step of subjects.keys()) {
      const index = (step + run) % subjects.length;
      const sample = await measure(subjects[index]!);
      if (run > 0) samples[index]!.push(sample);
    }
  }
  return samples;
}
