const DIGIT_RUN = /\d+(?:[\s.,/\p{Pd}]{1,3}\d+)*/gu;
// Issuers' prefixes and lengths. Italian mobile numbers also start with 3, so that range is kept narrow.
const CARD_SHAPE = /^(?:[4-6]\d{12,18}|2[2-7]\d{14}|3[47]\d{13}|3[068]\d{12}|35\d{14})$/;
const MAX_CARD_DIGITS = 19;

function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Sixteen digits in one piece or in fours count even with a slip in them: the rest is still worth stealing. */
function isCard(groups: readonly string[]): boolean {
  const digits = groups.join('');
  const printedLikeOne = digits.length === 16 && groups.every((group) => group.length % 4 === 0);
  return CARD_SHAPE.test(digits) && (printedLikeOne || passesLuhn(digits));
}

function maskRun(run: string): string {
  const groups = run.match(/\d+/g) ?? [];
  const masked = new Set<number>();
  for (let first = 0; first < groups.length; first++) {
    for (let end = first + 1, digits = 0; end <= groups.length; end++) {
      digits += groups[end - 1]?.length ?? 0;
      if (digits > MAX_CARD_DIGITS) break;
      if (digits < 13 || !isCard(groups.slice(first, end))) continue;
      for (let index = first; index < end; index++) masked.add(index);
    }
  }
  let index = 0;
  // A group too long to be anything else may hold a card number with its expiry date run on.
  return run.replace(/\d+/g, (group) =>
    masked.has(index++) || group.length > MAX_CARD_DIGITS ? '•'.repeat(group.length) : group,
  );
}

/** Hides payment card numbers. The text keeps its length, so positions in it stay right. */
export const maskCardNumbers = (text: string): string => text.replace(DIGIT_RUN, maskRun);
