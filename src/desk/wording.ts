import type { Notice } from '../dialogue/errand.js';
import { type NoticeTexts, PLACEHOLDER, type TextKey } from './config/notice-texts.js';

export type Values = Record<string, string>;

/** FEDI's slot for the news of a top-up, and for that of a visit. */
const SLOT_OF_SUBJECT: Record<string, string> = { order: 'outcome_operation', visit: 'verification_call' };

/** Fills in the texts of notices.yaml. */
export class Wording {
  readonly #texts: NoticeTexts;
  readonly #money: Intl.NumberFormat;
  readonly #demo: boolean;

  constructor(texts: NoticeTexts, currency: string, demo: boolean) {
    this.#texts = texts;
    this.#money = new Intl.NumberFormat('en', { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
    this.#demo = demo;
  }

  money(amount: number): string {
    return this.#money.format(amount);
  }

  text(key: TextKey, values: Values = {}): string {
    return this.#texts[key].replace(PLACEHOLDER, (_whole, name: string) => values[name] ?? '').trim();
  }

  /** A notice provides its values too, so that a screen can set them out on a card. */
  notice(kind: TextKey, values: Values = {}, rest: Partial<Notice> = {}): Notice {
    const slot = SLOT_OF_SUBJECT[kind.slice(0, kind.indexOf('.'))];
    const plain = this.text(kind, values);
    const text = slot && this.#demo ? this.text('simulated', { text: plain }) : plain;
    return { kind, text, provides: slot ? { ...values, [slot]: text } : values, actions: [], ...rest };
  }
}
