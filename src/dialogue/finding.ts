export interface Evidence {
  document: string;
  text: string;
  score: number;
}

export interface Answer {
  /** The sentence or two that answer, in the document's own words. */
  text: string;
  /** The document's title, for the reply to name. */
  source: string;
  /** Identifies the passage, so that it is not given twice. */
  passage: string;
  /** The rest of the passage, for "tell me more". */
  rest: string;
}

/** What the documents say to a turn. */
export type Finding =
  /** One answer for each question of the turn that has one. `provides` holds `evidence` and any `bill_form_*`. */
  | { kind: 'answered'; answers: Answer[]; unanswered: number; evidence: Evidence[]; provides: Record<string, string> }
  /** The answer differs by product, and the customer has named none. */
  | { kind: 'ambiguous'; products: string[] }
  | { kind: 'none' };

export interface Enquiry {
  text: string;
  /** The questions within `text`, where understanding found any. */
  questions: string[];
  /** The customer's earlier questions and the replies to them, oldest first, for a follow-up to lean on. */
  history: { role: 'user' | 'system'; text: string }[];
  /** Passages that the customer has rejected. */
  exclude: string[];
  /** The customer's choice after an ambiguous finding. */
  product?: string;
  /** A `type_of_bills` value that the turn names. */
  billType?: string;
  /** The turn did not sound like a question for this desk, so only clear evidence makes it one. */
  offTopic: boolean;
}
