export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const largest = Math.max(...values);
  const weights = values.map((logit) => Math.exp(logit - largest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The dot product of `vector` with the row of `rows` that starts at `offset`. */
export function dot(vector: Float32Array, rows: Float32Array, offset = 0): number {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) {
    sum += (vector[index] as number) * (rows[offset + index] as number);
  }
  return sum;
}
