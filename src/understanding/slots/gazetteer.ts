import { readFileSync } from 'node:fs';
import { packagePath } from '../../config/paths.js';

export const GAZETTEER_FILE: string = packagePath('dist/places.json');

export type City = [name: string, country: string, population: number, inEurope: boolean];

/** Places by the key of each of their names, built from GeoNames and the ISO country list. */
export interface Gazetteer {
  /** Codes, a country's own first: Georgia is `GE`, then `US`. */
  countries: Record<string, string[]>;
  /** Largest first. */
  cities: City[];
  /** Positions in `cities`; negated, less one, where the name is only an alternative one. */
  names: Record<string, number[]>;
  /** The keys that a typo may stand for, likeliest first. */
  wellKnown: string[];
}

let gazetteer: Gazetteer | undefined;

export function loadGazetteer(): Gazetteer {
  if (!gazetteer) {
    gazetteer = JSON.parse(readFileSync(GAZETTEER_FILE, 'utf8')) as Gazetteer;
    // Or "constructor" would be a place.
    for (const table of [gazetteer.countries, gazetteer.names]) Object.setPrototypeOf(table, null);
  }
  return gazetteer;
}
