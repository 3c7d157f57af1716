import type { VNode } from 'preact';
import { LOCALE } from '../../shared/format.js';
import { useScreen } from '../../shared/screen.js';

export function Money({ amount }: { amount: number }): VNode {
  const { currency } = useScreen();
  return <data value={amount}>{amount.toLocaleString(LOCALE, { style: 'currency', currency })}</data>;
}
