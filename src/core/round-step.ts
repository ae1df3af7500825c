/** The smallest of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `finest`. */
export function roundStep(finest: number): number {
  const power = 10 ** Math.floor(Math.log10(finest));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= finest)!;
}
