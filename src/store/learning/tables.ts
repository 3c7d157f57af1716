export interface FixRow {
  id: string;
  text: string;
  /** Exactly one of `task` and `answer` is set. */
  task: string | null;
  answer: string | null;
  author: string;
  created_at: number;
}

/** A turn that a manager has taken off the review list. It goes with its conversation, or with its fix. */
export interface ReviewedTurnRow {
  conversation_id: string;
  position: number;
  fix_id: string | null;
}

export interface LearningTables {
  fixes: FixRow;
  reviewed_turns: ReviewedTurnRow;
}
