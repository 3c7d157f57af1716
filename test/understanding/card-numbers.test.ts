import { expect, it } from 'vitest';
import { maskCardNumbers } from '../../src/understanding/card-numbers.js';

it.each([
  ['pay with 4242 4242 4242 4242 please', 'pay with •••• •••• •••• •••• please'],
  ['5555-5555-5555-4444', '••••-••••-••••-••••'],
  ['amex 3782 822463 10005', 'amex •••• •••••• •••••'],
  ['20 4242424242424242 12/29', '20 •••••••••••••••• 12/29'],
  ['4242 4242 4242 4243', '•••• •••• •••• ••••'],
  ['42424242424242421229', '••••••••••••••••••••'],
])('masks the card in "%s"', (text, masked) => {
  expect(maskCardNumbers(text)).toBe(masked);
});

it.each(['+39 320 111 2244 20 euro', '0039 3201112244', '320 111 2244, 30', 'room 204 at 11.30'])(
  'leaves "%s" alone',
  (text) => {
    expect(maskCardNumbers(text)).toBe(text);
  },
);
