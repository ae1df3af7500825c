import { createRequire } from 'node:module';
import { dataPackage } from '../../data-package.ts';

export const ASTRONOMY = 'Computed with Astronomy Engine (MIT)';

interface Time {
  /** Days since noon on 1 January 2000. */
  ut: number;
}

/** The part of Astronomy Engine that the questions use. */
interface Astronomy {
  KM_PER_AU: number;
  C_AUDAY: number;
  JUPITER_MEAN_RADIUS_KM: number;
  Observer: new (latitude: number, longitude: number, height: number) => object;
  PlanetOrbitalPeriod(body: string): number;
  MassProduct(body: string): number;
  HelioDistance(body: string, days: number): number;
  GeoMoon(days: number): { Length(): number };
  RotationAxis(body: string, days: number): { spin: number };
  SearchRiseSet(
    body: string,
    at: object,
    way: 1 | -1,
    from: Date | Time,
    days: number,
  ): Time | null;
  SearchMoonPhase(angle: number, from: Date | number, days: number): Time & { date: Date };
  SearchGlobalSolarEclipse(from: Date | number): { kind: string; peak: Time & { date: Date } };
  SearchLunarEclipse(from: Date | number): { kind: string; peak: Time & { date: Date } };
  SearchTransit(body: string, from: Date): { peak: { date: Date } };
}

export const astronomy = (): Astronomy =>
  createRequire(import.meta.url)(dataPackage('astronomy-engine', '2.1.19')) as Astronomy;
