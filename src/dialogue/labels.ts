export type Value = string | number | boolean;

export const EMOTIONS = [
  'neutral',
  'anger',
  'confusion',
  'curious',
  'disgust',
  'fear',
  'frustration',
  'happiness',
  'sadness',
  'stressed',
  'surprise',
] as const;
export type Emotion = (typeof EMOTIONS)[number];

export const REACTIONS = [
  'ignore_and_continue',
  'repeat_or_rephrase',
  'make_aware_with_correction',
  'make_aware_without_correction',
  'ask_for_clarification',
] as const;
export type Reaction = (typeof REACTIONS)[number];

export const SYSTEM_ERRORS = [
  'ignore_question',
  'ignore_request',
  'ignore_expectation',
  'attribute_error',
  'factually_incorrect',
  'topic_transition_error',
  'conversationality',
  'unclear_intention',
  'lack_of_sociality',
] as const;
export type SystemError = (typeof SYSTEM_ERRORS)[number];

/** What a turn does besides naming a task or a value. `training/data/README.md` defines each. */
export type Act =
  | 'inform'
  | 'affirm'
  | 'deny'
  | 'cancel'
  | 'restart'
  | 'go_back'
  | 'repeat'
  | 'ask_why'
  | 'tell_more'
  | 'dont_know'
  | 'wait'
  | 'ask_capabilities'
  | 'ask_person'
  | 'small_talk'
  | 'hello'
  | 'thanks'
  | 'goodbye'
  | 'ask_about_task'
  | 'check_out';

/** The intents that are not tasks. Every other intent is the name of a task in the config. */
export const QUESTION = 'question_answering';
export const GREETING = 'greeting';
export const OUT_OF_SCOPE = 'out_of_scope';

/** The slot that reports a question's own words. */
export const QUESTION_SLOT = 'question';
