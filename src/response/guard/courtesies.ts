import { termsOf } from './terms.js';

const keysOf = (phrases: string): ReadonlySet<string> =>
  new Set(phrases.split(/,\s+/).map((phrase) => termsOf(phrase).join(' ')));

/** What a clerk may say that states nothing. Fillers don't count, so "sorry" also stands for "sorry for that". */
const COURTESIES = keysOf(`hello, hi, welcome, good day, nice to meet you, thanks, thank you, thank you very much,
  thanks for waiting, okay, ok, all right, alright, very well, great, good, perfect, got it, noted, understood,
  you're welcome, my pleasure, with pleasure, happy to help, glad to help, I'm happy to help, I'm here to help,
  good question, good to hear, glad to hear it, I'm glad, that's lovely to hear, let me check, just to be sure,
  sorry, I'm sorry, I'm very sorry, sorry about that, I'm sorry about that, sorry for the trouble,
  I'm sorry for the trouble, sorry for the confusion, I'm sorry for the confusion, sorry for the mix-up,
  sorry to hear that, I'm sorry to hear that, apologies, my apologies, apologies for the mix-up, I apologise,
  I apologize, I apologize for the inconvenience, I apologise for the inconvenience, my mistake, I got that wrong,
  I understand, I see, I understand your frustration, I understand your concern, I understand your worry,
  I understand that this is worrying, I understand that this is annoying, that sounds hard, that sounds worrying,
  don't worry, no need to worry, take your time, let's take it step by step, no hurry`);

/** These can be heard as a yes, so they may not stand before a refusal. */
const ASSENTS = keysOf('sure, sure thing, of course, certainly, no problem, right away, good news');

export function isCourtesy(clause: string, mayAssent: boolean): boolean {
  const key = termsOf(clause).join(' ');
  return COURTESIES.has(key) || (mayAssent && ASSENTS.has(key));
}
