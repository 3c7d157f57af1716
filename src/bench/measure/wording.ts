// What the benchmark's customers say. In a pattern, `{a|b}` stands for either.
const LEAD = '{|ok |well, |so |right, |um |alright, |ah }';
const TAIL = '{|.|!| please|, please.|, thanks|, thank you}';
const range = (from: number, count: number): string =>
  `{${Array.from({ length: count }, (_, at) => from + at).join('|')}}`;
const YES = `${LEAD}{yes|yeah|yep|sure|yes indeed}{|, that's right|, go ahead|, all correct|, that is fine}${TAIL}`;

/** For each task, what the customer says in turn, and how some other system might go on. */
const SCRIPTS: [says: string, reply: string][][] = [
  [
    [`${LEAD}{I'd like to|I have to|I came to|can I} {send|post|ship} {a parcel|this package}${TAIL}`, 'Where to?'],
    [
      `${LEAD}{to|it goes to|it's for|send it to} {Ghent|Porto|Bergen|Tartu|Bari|Quito|Perth|Kenya|Peru}${TAIL}`,
      'How heavy is the parcel?',
    ],
    [`${LEAD}{about|it weighs|roughly} ${range(1, 28)}.${range(1, 9)} {kg|kilos}`, 'Standard or express?'],
    [`${LEAD}{|make it |I'll take |let's do }{standard|express}{| delivery| shipping}${TAIL}`, 'Do you need a box?'],
    [`${LEAD}{yes, |}{I need|I'd like|I will take|give me} {a box|one of your boxes}${TAIL}`, 'It takes 4-6 days.'],
  ],
  [
    [`${LEAD}{I'd like to|I have to|I came to|can I} {top up|recharge} my {phone|mobile|SIM}${TAIL}`, 'Which number?'],
    [`${LEAD}{|it's |the number is }{328|339|347} ${range(200, 700)} ${range(4000, 97)}`, 'Which provider is it?'],
    [`${LEAD}{|it's |I'm with |it is on }{Vodafone|TIM|Iliad|Fastweb|WindTre}${TAIL}`, 'How much shall I add?'],
    [`${LEAD}{|add |make it |put on }{10|20|30} {euro|euros}${TAIL}`, 'Shall I place the order?'],
    [YES, 'The order is placed.'],
  ],
  [
    [
      `${LEAD}{I need|give me|can I have|I'd like} a {queue ticket|number for the queue|queue number|ticket for the counter}${TAIL}`,
      'For which service?',
    ],
    [
      `${LEAD}{for|it's for|the one for} {bill payment|paying a bill|parcel shipping|a phone top-up}${TAIL}`,
      'Here is your ticket.',
    ],
  ],
  [
    [
      `${LEAD}{I'm here|I have come|I came in|I've arrived|I am expected} for {a meeting|an appointment|an interview}${TAIL}`,
      'Your name?',
    ],
    [
      `${LEAD}{I'm|my name is|it's} {Ines|Tomas|Farah|Owen|Keiko|Dario} {Berg|Okafor|Lindqvist|Marchetti|Novak}`,
      'Who are you visiting?',
    ],
    [
      `${LEAD}{I'm visiting|I'm here to see|my host is} {Marco Rossi|Priya Nair|John Smith|Amina Diallo}${TAIL}`,
      'Shall I tell your host?',
    ],
    [YES, 'Your host has been told.'],
  ],
];

const QUESTION =
  '{|Sorry, |One question: |Before I go, |I was wondering, |Quick one, |Excuse me, |My sister asks, }' +
  '{does the pet policy pay for dental work|is storm damage to a roof insured|how soon must a claim be reported|' +
  'what does it cost to pay a RAV slip|can a premium be paid monthly|which papers does a new account need|' +
  'is a stay in hospital abroad covered|how do I block a stolen card|is there an excess on a theft claim}' +
  '{| at the moment| these days| with you| in my case| this year| as a rule}?';

const REPLY =
  "{|Certainly. |Thank you. |I see. |Of course. |Sorry about that. }{That will take|Please allow|It usually needs|I'd expect} " +
  `${range(2, 58)} {minutes|hours|days}{| at the counter| from now| at most}. {Anything else?|Shall I go on?|Is that all right?}`;

/** A prime that divides no pattern's count, so that stepping by it meets each wording once before any comes again. */
const STRIDE = 7919;

export interface Exchange {
  says: string;
  reply: string;
}

/** Gives a new wording each time. Two of these give the same ones in the same order. */
export class Wording {
  readonly #uses = new Map<string, number>();
  #visits = 0;

  visit(): Exchange[] {
    const script = SCRIPTS[this.#visits++ % SCRIPTS.length] ?? [];
    return script.map(([pattern, reply]) => ({ says: this.#fresh(pattern), reply }));
  }

  /** The customer's side of so many visits. */
  visits(count: number): string[][] {
    return Array.from({ length: count }, () => this.visit().map(({ says }) => says));
  }

  /** So many conversations of one question each. */
  questions(count: number): string[][] {
    return Array.from({ length: count }, () => [this.#fresh(QUESTION)]);
  }

  replies(count: number): string[] {
    return Array.from({ length: count }, () => this.#fresh(REPLY));
  }

  #fresh(pattern: string): string {
    const use = (this.#uses.get(pattern) ?? 0) + 1;
    this.#uses.set(pattern, use);
    let rest = use * STRIDE;
    return pattern.replace(/\{(.*?)\}/g, (_, list: string) => {
      const choices = list.split('|');
      const choice = choices[rest % choices.length] as string;
      rest = Math.floor(rest / choices.length);
      return choice;
    });
  }
}
