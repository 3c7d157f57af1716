export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const largest = Math.max(...values);
  const weights = values.map((logit) => Math.exp(logit - largest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The dot product of `vector` with the row of `rows` that starts at `offset`. */
export function dot(vector: Float32Array, rows: Float32Array, offset: number = 0): number {
  let total = 0;
  for (let index = 0; index < vector.length; index++) {
    total += (vector[index] as number) * (rows[offset + index] as number);
  }
  return total;
}

/** The direction of `main`, drawn towards `other`, at length one. */
export function blend(main: Float32Array, other: Float32Array, weight: number): Float32Array {
  const mixed = main.map((value, index) => value + weight * (other[index] as number));
  const length = Math.hypot(...mixed);
  return mixed.map((value) => value / length);
}
