import { type SelectQueryBuilder, sql } from 'kysely';
import type { Drilldown, Insights, Quote } from '../../contract/staff/learning.js';
import type { Database, Tables } from '../tables.js';

/** From `start`, up to but not including `end`. */
export interface Interval {
  start: number;
  end: number;
}

export interface SatisfactionSum {
  quarter: number;
  turns: number;
  satisfaction: number;
}

const QUOTES = 50;
/** Every time zone's hours begin on a quarter of an hour. */
const QUARTER_MS = 15 * 60 * 1000;

const turnsIn = (db: Database, { start, end }: Interval): SelectQueryBuilder<Tables, 'turns', object> =>
  db.selectFrom('turns').where('at', '>=', start).where('at', '<', end);

const calledTicketsIn = (db: Database, { start, end }: Interval): SelectQueryBuilder<Tables, 'tickets', object> =>
  db
    .selectFrom('tickets')
    .where('created_at', '>=', start)
    .where('created_at', '<', end)
    .where('called_at', 'is not', null);

const WAIT_MS = sql<number>`called_at - created_at`;
const COMPLETED = sql<number>`max(case when step = 'completed' then 1 else 0 end)`;
/** Given up, or left unfinished in a conversation that has ended. */
const ABANDONED = sql<number>`(1 - ${COMPLETED}) * max(case when step = 'cancelled' or ended_at is not null then 1 else 0 end)`;

interface Attempt {
  conversation_id: string;
  task: string;
  completed: number;
  abandoned: number;
}

/** One row for each task of each conversation. */
const attemptsIn = (
  db: Database,
  { start, end }: Interval,
): SelectQueryBuilder<Tables, 'task_steps' | 'conversations', Attempt> =>
  db
    .selectFrom('task_steps')
    .innerJoin('conversations', 'conversations.id', 'task_steps.conversation_id')
    .where('at', '>=', start)
    .where('at', '<', end)
    .groupBy(['conversation_id', 'task_steps.task'])
    .select(['conversation_id', 'task_steps.task', COMPLETED.as('completed'), ABANDONED.as('abandoned')]);

export const countTasks = (db: Database, interval: Interval): Promise<Insights['tasks']> =>
  db
    .selectFrom(attemptsIn(db, interval).as('attempts'))
    .select(({ fn }) => [
      'task',
      fn.sum<number>('completed').as('completed'),
      fn.sum<number>('abandoned').as('abandoned'),
    ])
    .groupBy('task')
    .orderBy('task')
    .execute();

export const measureWaits = (db: Database, interval: Interval): Promise<Insights['waits']> =>
  calledTicketsIn(db, interval)
    .select(({ fn }) => [
      'service',
      fn.countAll<number>().as('tickets'),
      sql<number>`round(avg(${WAIT_MS}) / 1000.0)`.as('meanSeconds'),
      sql<number>`round(max(${WAIT_MS}) / 1000.0)`.as('maxSeconds'),
    ])
    .groupBy('service')
    .orderBy('service')
    .execute();

export const sumSatisfaction = (db: Database, interval: Interval): Promise<SatisfactionSum[]> =>
  turnsIn(db, interval)
    .select(({ fn }) => [
      sql<number>`at - at % ${sql.lit(QUARTER_MS)}`.as('quarter'),
      fn.countAll<number>().as('turns'),
      fn.sum<number>('satisfaction').as('satisfaction'),
    ])
    .groupBy('quarter')
    .orderBy('quarter')
    .execute();

export const tally = (db: Database, interval: Interval, signal: 'emotion' | 'error'): Promise<Insights['emotions']> =>
  turnsIn(db, interval)
    .where(signal, 'is not', null)
    .select(({ fn }) => [sql.ref<string>(signal).as('label'), fn.countAll<number>().as('count')])
    .groupBy(signal)
    .orderBy('count', 'desc')
    .orderBy('label')
    .execute();

const quotesOf = (turns: SelectQueryBuilder<Tables, 'turns', object>): Promise<Quote[]> =>
  turns.select(['conversation_id as conversationId', 'at', 'text']).orderBy('at', 'desc').limit(QUOTES).execute();

export const quoteUnanswered = (db: Database, interval: Interval): Promise<Quote[]> =>
  quotesOf(turnsIn(db, interval).where('unanswered', '=', 1));

/** Conversations are quoted by their first turn. */
async function quoteConversations(db: Database, rows: { conversation_id: string | null }[]): Promise<Quote[]> {
  const ids = rows.flatMap((row) => row.conversation_id ?? []);
  if (ids.length === 0) return [];
  const turns = await db
    .selectFrom('turns')
    .select(['conversation_id as conversationId', 'at', 'text'])
    .where('conversation_id', 'in', ids)
    .orderBy('position')
    .execute();
  return ids.flatMap((id) => turns.find(({ conversationId }) => conversationId === id) ?? []);
}

/** The conversations behind a figure: the longest waits, the unhappiest turns, or else the latest. */
export async function quoteBehind(db: Database, interval: Interval, { by, value }: Drilldown): Promise<Quote[]> {
  if (by === 'satisfaction') return quotesOf(turnsIn(db, interval).orderBy('satisfaction'));
  if (by === 'emotion' || by === 'error') return quotesOf(turnsIn(db, interval).where(by, '=', value));
  const rows =
    by === 'wait'
      ? calledTicketsIn(db, interval)
          .select('conversation_id')
          .where('service', '=', value)
          .orderBy(WAIT_MS, 'desc')
          .limit(QUOTES)
      : attemptsIn(db, interval)
          .where('task_steps.task', '=', value)
          .having(by === 'completed' ? COMPLETED : ABANDONED, '=', 1)
          .orderBy('conversation_id', 'desc')
          .limit(QUOTES);
  return quoteConversations(db, await rows.execute());
}
