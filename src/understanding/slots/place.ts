import type { Reading } from '../../dialogue/utterance.js';
import { plainWords } from '../../dialogue/words.js';
import { type City, loadGazetteer } from './gazetteer.js';
import type { Reader } from './reader.js';
import { nearestSpelling, type Phrase, phrasesOf } from './spelling.js';

// How much likelier a parcel is to go to a city than its size alone says.
const LIKELIHOOD = { home: 10, europe: 6, byAlternativeName: 0.3 };
/** A namesake at least this likely, beside the first, has to be asked about. */
const RIVAL_SHARE = 0.5;
const MAX_CHOICES = 3;
const TAKES_AN_ARTICLE = /^(?:United|Netherlands|Philippines|Bahamas|Maldives)|(?:Republic|Islands)$/;

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

function readingOf(country: string, city?: City): Reading {
  const name = countryNames.of(country) ?? country;
  if (city && city[0] !== name) return { value: country, display: `${city[0]}, ${name}` };
  return { value: country, display: TAKES_AN_ARTICLE.test(name) ? `the ${name}` : name };
}

/** The cities of a name, likeliest first. */
function citiesNamed(key: string, homeCountry: string): { city: City; likelihood: number }[] {
  const { cities, names } = loadGazetteer();
  return (names[key] ?? [])
    .map((entry) => {
      const city = cities[entry < 0 ? -entry - 1 : entry] as City;
      const [, country, population, inEurope] = city;
      const nearness = country === homeCountry ? LIKELIHOOD.home : inEurope ? LIKELIHOOD.europe : 1;
      return { city, likelihood: population * nearness * (entry < 0 ? LIKELIHOOD.byAlternativeName : 1) };
    })
    .sort((a, b) => b.likelihood - a.likelihood);
}

/** The known names in a text, in its order. A longer name hides those inside it: Mexico City is not Mexico. */
function namesIn(text: string): string[] {
  const { countries, names, wellKnown } = loadGazetteer();
  const words = plainWords(text);
  const phrases = phrasesOf(words);
  const taken: Phrase[] = [];
  const take = (phrase: Phrase, spelling: (key: string) => string | undefined): void => {
    if (taken.some(({ from, to }) => from < phrase.to && phrase.from < to)) return;
    const key = spelling(phrase.key);
    if (key) taken.push({ ...phrase, key });
  };
  // Among other words, a short one such as "to" or "the" is not the town of that name.
  const isName = (key: string): boolean => key in countries || (key in names && (key.length > 3 || words.length < 3));
  for (const phrase of phrases) take(phrase, (key) => (isName(key) ? key : undefined));
  // Beside other words, a short one is an ordinary word more often than a typo.
  const shortest = words.length === 1 ? 4 : taken.length > 0 ? 7 : 6;
  for (const phrase of phrases.filter(({ key, from, to }) => key.length >= shortest && to - from <= 2).slice(-8)) {
    take(phrase, (key) => nearestSpelling(key, wellKnown));
  }
  return taken.sort((a, b) => a.from - b.from).map(({ key }) => key);
}

export const readPlace: Reader = (words, _slot, { homeCountry }) => {
  const { countries } = loadGazetteer();
  const keys = namesIn(words);
  const namesakes = keys.map((key) => citiesNamed(key, homeCountry));
  const countryAt = keys.findLastIndex((key) => key in countries);
  const stated = countries[keys[countryAt] ?? ''];
  if (stated?.[0]) {
    const others = namesakes.filter((_, index) => index !== countryAt).flat();
    const city = others.find(({ city }) => stated.includes(city[1]))?.city;
    return [readingOf(city?.[1] ?? stated[0], city)];
  }
  const [likeliest = []] = namesakes.sort((a, b) => (b[0]?.likelihood ?? 0) - (a[0]?.likelihood ?? 0));
  return likeliest
    .filter(({ likelihood }) => likelihood >= RIVAL_SHARE * (likeliest[0]?.likelihood ?? 0))
    .slice(0, MAX_CHOICES)
    .map(({ city }) => readingOf(city[1], city));
};
