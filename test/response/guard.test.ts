import { describe, expect, it } from 'vitest';
import { faultOf } from '../../src/response/guard/guard.js';
import { briefOf, verdictsOn } from './briefs.js';

describe.each(['tuning', 'held-out'] as const)('the guard, on the %s set', (set) => {
  const verdicts = verdictsOn(set);
  const passed = verdicts.filter(({ fault }) => fault === null);
  const count = (some: typeof verdicts, faithful: boolean) =>
    some.filter(({ kind }) => (kind === 'faithful') === faithful).length;

  it('passes no changed value', () => {
    expect(passed.filter(({ kind }) => kind === 'value')).toEqual([]);
  });

  it('stops at least 95% of the corruptions', () => {
    console.info(`${set}: ${count(passed, false)} of ${count(verdicts, false)} corrupted replies pass`);
    expect(count(passed, false) / count(verdicts, false)).toBeLessThanOrEqual(0.05);
  });

  it('still lets a quarter of the faithful rewordings through', () => {
    console.info(`${set}: ${count(passed, true)} of ${count(verdicts, true)} faithful replies pass`);
    expect(count(passed, true) / count(verdicts, true)).toBeGreaterThan(0.25);
  });
});

describe('the guard', () => {
  it('stops a bare assent before a refusal', () => {
    const brief = briefOf({ drafts: ['Flooding is not covered.'] });
    expect(faultOf("I'm sorry. Flooding isn't covered.", brief)).toBeNull();
    for (const opener of ['Of course.', 'It is.', 'Yes.']) {
      expect(faultOf(`${opener} Flooding is not covered.`, brief)).toBe('unfounded');
    }
  });

  it('lets a known name be mentioned, but nothing be said of it', () => {
    const brief = briefOf({ mayState: ['Marta Greco'], profile: { name: 'Tom Baker' } });
    expect(faultOf('Thanks, Tom. How heavy is it?', brief)).toBeNull();
    expect(faultOf('Marta Greco is in. How heavy is it?', brief)).toBe('unfounded');
  });

  it('tells a room called A from an article', () => {
    const brief = briefOf({ drafts: ['The meeting is in room A.'] });
    expect(faultOf('Your meeting is in room A.', brief)).toBeNull();
    expect(faultOf('The meeting is in a room.', brief)).toBe('unfounded');
  });

  it.each(['', '.', '?', 'How heavy is it? 👍', `${'Thanks, '.repeat(500)}how heavy is it?`])(
    'stops junk %#',
    (text) => {
      expect(faultOf(text, briefOf())).not.toBeNull();
    },
  );
});
