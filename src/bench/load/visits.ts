import type { Opened, StoredTurn } from '../../contract/conversation.js';
import type { Api } from './api.js';

const CITIES = ['Paris', 'Madrid', 'Naples', 'Berlin', 'Lisbon', 'Toronto', 'Vienna', 'Turin', 'Osaka'];
const QUESTIONS = ['Does pet insurance cover vaccinations', 'How do I pay a MAV slip', 'How do I make a claim'];

const pick = (choices: readonly string[], serial: number): string => choices[serial % choices.length] as string;

/** What customers say. `serial` varies the wording, so that caches of model runs help no more than in real use. */
export const VISITS = {
  parcel: (serial: number): string[] => [
    'I want to send a parcel',
    `to ${pick(CITIES, serial)}`,
    `it weighs ${1 + (serial % 2500) / 100} kg`,
    'standard delivery',
    'yes, I need a box',
  ],
  ticket: (): string[] => ['good morning', 'I need a queue ticket for parcel shipping', 'thank you'],
  topUp: (serial: number): string[] => [
    'I want to top up my phone',
    `my number is 347 ${1_000_000 + serial}`,
    'Vodafone',
    '20 euro',
    'yes',
  ],
  question: (serial: number): string[] => [`${pick(QUESTIONS, serial)} in ${pick(CITIES, serial >> 2)}?`, 'thanks'],
};

/** Opens a conversation and says each text, telling `onTurn` of every acknowledged turn. */
export async function play(
  api: Api,
  texts: readonly string[],
  onTurn: (turn: StoredTurn, milliseconds: number, conversationId: string) => unknown,
  key?: string,
): Promise<Opened> {
  const opened = await api.post<Opened>('/v1/conversations', { bearer: key });
  for (const [index, text] of texts.entries()) {
    const began = performance.now();
    const request = { body: { text, turnId: `turn ${index}` }, bearer: opened.token };
    const turn = await api.post<StoredTurn>(`/v1/conversations/${opened.id}/turns`, request);
    await onTurn(turn, performance.now() - began, opened.id);
  }
  return opened;
}
