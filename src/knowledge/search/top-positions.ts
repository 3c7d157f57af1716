/** The positions of the highest positive scores, best first, without sorting them all. */
export function topPositions(scores: Float32Array, count: number, admits: (position: number) => boolean): number[] {
  const top: number[] = [];
  let floor = 0;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] as number;
    if (score <= floor || !admits(position)) continue;
    top.splice(top.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, position);
    if (top.length > count) floor = scores[top.pop() as number] as number;
  }
  return top;
}
