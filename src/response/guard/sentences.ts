const REQUEST = /^(?:please|kindly),? (?:tell me|give me|choose)\b/i;

export const sentencesOf = (text: string): string[] => text.trim().split(/(?<=[.!?]["”)]?)\s+/);

export const isQuestion = (sentence: string): boolean => sentence.endsWith('?') || REQUEST.test(sentence);

/** The parts of a sentence that could each stand alone. */
export const assertionsOf = (sentence: string): string[] => sentence.split(/;\s+|,\s+(?=(?:and|but|so)\s)/);

/** Every stretch between two pauses or conjunctions. */
export const clausesOf = (sentence: string): string[] => sentence.split(/[,:;]\s+|\s+(?=(?:and|but|so)\s)/);
