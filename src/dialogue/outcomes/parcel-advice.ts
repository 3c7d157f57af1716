import type { Value } from '../labels.js';
import type { Outcome } from './outcome.js';

export interface ParcelRules {
  boxes: { name: string; maxKg: number; description: string }[];
  /** The first zone that lists a country applies. */
  zones: { name: string; time: string; countries: string[] }[];
  elsewhere: { name: string; time: string };
  procedure: { withBox: string; ownBox: string };
}

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

export function parcelAdvice({ boxes, zones, elsewhere, procedure }: ParcelRules): Outcome {
  const smallestFirst = boxes.toSorted((a, b) => a.maxKg - b.maxKg);

  function advise({ destination, weight, package_required }: Record<string, Value>): Record<string, string> {
    const advice: Record<string, string> = {};
    const box = smallestFirst.find(({ maxKg }) => Number(weight) <= maxKg);
    if (box) {
      advice.shipping_box_name = box.name;
      advice.shipping_box_description = box.description;
    }
    if (typeof destination === 'string') {
      advice.shipping_time = (zones.find(({ countries }) => countries.includes(destination)) ?? elsewhere).time;
      advice.country_of_destination = countryNames.of(destination) ?? destination;
    }
    if (package_required !== undefined) {
      advice.shipping_procedure = package_required ? procedure.withBox : procedure.ownBox;
    }
    return advice;
  }

  return {
    needs: { destination: 'place', weight: 'weight', package_required: 'boolean' },
    limits: { weight: { max: smallestFirst.at(-1)?.maxKg, keep: true } },
    facts: {
      box_sizes: smallestFirst.map(({ name, description }) => `the ${name} (${description})`).join(', '),
      shipping_times: [...zones, elsewhere].map(({ name, time }) => `${time} ${name}`).join(', '),
    },
    provides: [
      'shipping_box_name',
      'shipping_box_description',
      'shipping_time',
      'shipping_procedure',
      'country_of_destination',
    ],
    advise,
  };
}
