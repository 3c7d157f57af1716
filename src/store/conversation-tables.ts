export interface ConversationRow {
  id: string;
  /** Null once the conversation has ended, so that its token opens nothing. */
  token_hash: string | null;
  terminal_id: string | null;
  /** JSON. */
  profile: string;
  greeting: string;
  /** The assistant's `Memory` as JSON, dropped at the end. */
  memory: string | null;
  /** Of the latest event. Every change adds an event, so this is also the row's version. */
  position: number;
  turn_count: number;
  /** The clerk who has taken over. */
  clerk_id: string | null;
  /** As of the latest turn. */
  task: string | null;
  emotion: string | null;
  /** Of the whole conversation so far, from 1 to 5. */
  satisfaction: number | null;
  started_at: number;
  active_at: number;
  idle_seconds: number;
  /** When the idle warning is due, or the end if `warned`. Null once ended. */
  idle_at: number | null;
  warned: 0 | 1;
  ended_at: number | null;
  end_reason: 'closed' | 'idle' | null;
}

/** The ordered log of a conversation: its turns, and what happened between them. */
export interface EventRow {
  conversation_id: string;
  position: number;
  /** A `Message` as JSON. */
  body: string;
}

/** A turn's signals, in rows narrow enough to scan by the hundred thousand. The whole turn is its event. */
export interface TurnRow {
  conversation_id: string;
  turn_id: string;
  position: number;
  at: number;
  text: string;
  /** The canonical values that the turn gave, one a line, so that erasure finds a number however it was typed. */
  slot_values: string;
  intent: string;
  confidence: number;
  task: string | null;
  emotion: string;
  reaction: string | null;
  error: string | null;
  satisfaction: number;
  unanswered: 0 | 1;
  /** The turn was said to a clerk, and the assistant only listened. */
  with_clerk: 0 | 1;
}

export interface TaskStepRow {
  conversation_id: string;
  position: number;
  at: number;
  task: string;
  step: 'started' | 'completed' | 'cancelled';
}

export interface ConversationTables {
  conversations: ConversationRow;
  events: EventRow;
  turns: TurnRow;
  task_steps: TaskStepRow;
}
