import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SLOT_TYPES, type SlotType } from '../../src/dialogue/slot.js';
import { readSlot } from '../../src/understanding/slots/read-slot.js';

const options = [
  { value: 'TIM', label: 'TIM', aliases: ['Telecom Italia'] },
  { value: 'WindTre', label: 'WindTre', aliases: ['wind'] },
  { value: 'Vodafone', label: 'Vodafone', aliases: [] },
  { value: 'ho.', label: 'ho.', aliases: [] },
  { value: 'F35', label: 'F35', aliases: [] },
];
// A Monday, at 09:00 in Rome.
const surroundings = { homeCountry: 'IT', timeZone: 'Europe/Rome', now: new Date('2027-03-01T08:00:00Z') };
const readings = (type: SlotType, words: string) => readSlot(words, { name: 'slot', type, options }, surroundings);

const CASES: Partial<Record<SlotType, [words: string, ...values: (string | number)[]][]>> = {
  weight: [
    ['3kg', 3],
    ['2,4 kilos', 2.4],
    ['1.200 kg', 1.2],
    ['1,500 g', 1.5],
    ['.5 kg', 0.5],
    ['three hundred and fifty grams', 0.35],
    ['two and a half kilos', 2.5],
    ['two kilos and a half', 2.5],
    ['kilo and a half', 1.5],
    ['half a kilo', 0.5],
    ['three quarters of a kilo', 0.75],
    ['a quarter of a kilo', 0.25],
    ['1 1/2 kg', 1.5],
    ['2 kilos 300', 2.3],
    ['2 kg 50 g', 2.05],
    ['one kilo two hundred grams', 1.2],
    ['four point two five kilos', 4.25],
    ['5 lb 4 oz', 2.381],
    ['2 kg (4.4 lb)', 2],
    ['3 or 4 kilos', 4],
    ['a couple of kilos', 2],
    ['3 x 2kg', 6],
    ['8 kilgorams', 8],
    ['twenty-two', 22],
    ['a kilo', 1],
    ['600', 0.6],
    ['0 kg'],
    ['-3 kg'],
    ['heavy'],
    ['the Spanish one'],
    ['the two kilo one', 2],
  ],
  money: [
    ['€20', 20],
    ['20,00 euro', 20],
    ['thirty euros', 30],
    ['twenty five', 25],
    ['twnety', 20],
    ['1,000 euro', 1000],
    ['20 cents', 0.2],
    ['10 or 20', 10, 20],
    ['lots'],
  ],
  phone: [
    ['320 111 2244', '+393201112244'],
    ['0039 320.111.2244', '+393201112244'],
    ['393201112244', '+393201112244'],
    ['three two oh triple one double two forty four', '+393201112244'],
    ['plus four four 7400 123456', '+447400123456'],
    ['320 111'],
  ],
  email: [
    ['Ada.Neri@Example.com', 'ada.neri@example.com'],
    ['ada dot neri at example dot org', 'ada.neri@example.org'],
    ['ada dot neri@example.org', 'ada.neri@example.org'],
    ['ada underscore two at example dot net', 'ada_2@example.net'],
    ['ada at example'],
  ],
  person: [
    ['Dr. Ada Neri', 'Ada Neri'],
    ["siobhan o'rourke", "Siobhan O'Rourke"],
    ['Piet van Dijk’s', 'Piet van Dijk'],
    ['ada@example.com'],
    ['Mrs'],
  ],
  code: [
    ['room 12b', '12B'],
    ['c fourteen', 'C14'],
    ['three oh five', '305'],
    ['the Galileo room', 'Galileo'],
  ],
  choice: [
    ['wind tre', 'WindTre'],
    ['ho mobile', 'ho.'],
    ['vodaphone', 'Vodafone'],
    ['f thirty five', 'F35'],
    ['not TIM but Vodafone', 'Vodafone'],
    ['Orange'],
  ],
  datetime: [
    ['at 3', '2027-03-01T15:00'],
    ['10', '2027-03-01T10:00'],
    ['8:30', '2027-03-01T08:30'],
    ['7am', '2027-03-01T07:00'],
    ['2.15pm', '2027-03-01T14:15'],
    ['nine fifteen', '2027-03-01T09:15'],
    ['nine oh five', '2027-03-01T09:05'],
    ['half past four', '2027-03-01T16:30'],
    ['half ten', '2027-03-01T10:30'],
    ['a quarter to one', '2027-03-01T12:45'],
    ["two o'clock", '2027-03-01T14:00'],
    ['1430', '2027-03-01T14:30'],
    ['noon', '2027-03-01T12:00'],
    ['tomorrow at eleven', '2027-03-02T11:00'],
    ['four this afternoon', '2027-03-01T16:00'],
    ['this morning at 9', '2027-03-01T09:00'],
    ['Friday 10:30', '2027-03-05T10:30'],
    ['4/3/2027 at 14:00', '2027-03-04T14:00'],
    ['12 March at 10', '2027-03-12T10:00'],
    ['March 12', '2027-03-12'],
    ['in ten minutes', '2027-03-01T09:10'],
    ['whenever'],
  ],
  place: [
    ['Roma', 'IT'],
    ['München', 'DE'],
    ['cologne', 'DE'],
    ['Venice', 'IT'],
    ['Paris, Texas', 'US'],
    ['London Ontario', 'CA'],
    ['the UK', 'GB'],
    ['the US', 'US'],
    ['Scotland', 'GB'],
    ['new york', 'US'],
    ['Mexico City', 'MX'],
    ['Atlanta, Georgia', 'US'],
    ['Tbilisi, Georgia', 'GE'],
    ['Turkey', 'TR'],
    ['Czech Republic', 'CZ'],
    ['a village in Sicily', 'IT'],
    ['germnay', 'DE'],
    ['Amsterdamm', 'NL'],
    ['Córdoba', 'AR', 'ES'],
    ['constructor'],
    ['my mother'],
  ],
};

describe.each(Object.entries(CASES))('the %s reader', (type, cases) => {
  it.each(cases)('reads "%s"', (words, ...values) => {
    expect(
      readings(type as SlotType, words)
        .map(({ value }) => value)
        .sort(),
    ).toEqual(values);
  });
});

it('keeps the city for the reply', () => {
  expect(readings('place', 'lyon france')).toEqual([{ value: 'FR', display: 'Lyon, France' }]);
});

describe.each(SLOT_TYPES)('the %s reader, on any input', (type) => {
  const fragment = fc.constantFrom(
    ...'1 20 0 , . / - @ a half and point hundred kg at to dot oh double'.split(' '),
    ' ',
  );
  const words = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fragment, { maxLength: 12 }).map((parts) => parts.join(' ')),
    fc.tuple(fragment, fragment, fc.nat(900)).map(([one, other, times]) => (one + other).repeat(times)),
  );

  it('gives only finite, worded values', () => {
    fc.assert(
      fc.property(words, (text) => {
        for (const { value, display } of readings(type, text)) {
          expect(typeof value === 'number' ? Number.isFinite(value) : value !== '').toBe(true);
          expect(display).not.toMatch(/^$|^Invalid/);
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
