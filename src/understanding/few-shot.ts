import { dot } from '../inference/vectors.js';

export interface LabelledVector {
  label: string;
  vector: Float32Array;
}

export interface Match {
  label: string;
  score: number;
  /** The cosine to the label's nearest example. */
  similarity: number;
}

const RIDGE = 0.1;
const kernel = (cosine: number): number => Math.exp(2 * (cosine - 1));

/** The lower triangle L of a positive definite matrix, where the matrix is L times its transpose. */
function cholesky(size: number, entry: (row: number, column: number) => number): Float32Array[] {
  const lower: Float32Array[] = [];
  for (let row = 0; row < size; row++) {
    const line = new Float32Array(row + 1);
    lower.push(line);
    for (let column = 0; column <= row; column++) {
      const pivot = lower[column] as Float32Array;
      const rest = entry(row, column) - dot(pivot.subarray(0, column), line);
      line[column] = column === row ? Math.sqrt(rest) : rest / (pivot[column] as number);
    }
  }
  return lower;
}

function solve(lower: readonly Float32Array[], target: Float32Array): Float32Array {
  const result = target.slice();
  lower.forEach((line, row) => {
    result[row] = ((result[row] as number) - dot(line.subarray(0, row), result)) / (line[row] as number);
  });
  for (let row = lower.length - 1; row >= 0; row--) {
    const line = lower[row] as Float32Array;
    const value = (result[row] as number) / (line[row] as number);
    result[row] = value;
    for (let column = 0; column < row; column++)
      result[column] = (result[column] as number) - value * (line[column] as number);
  }
  return result;
}

/**
 * Kernel ridge regression over a few examples of each label. Unlike a nearest neighbour it learns what tells
 * two labels apart, and it has a closed form, so a start needs no training loop.
 */
export function fitFewShot(examples: readonly LabelledVector[]): (vector: Float32Array) => Match[] {
  const vectorAt = (index: number): Float32Array => (examples[index] as LabelledVector).vector;
  const lower = cholesky(examples.length, (row, column) =>
    row === column ? 1 + RIDGE : kernel(dot(vectorAt(row), vectorAt(column))),
  );
  const classes = [...new Set(examples.map(({ label }) => label))].map((label) => ({
    label,
    members: examples.flatMap((example, index) => (example.label === label ? index : [])),
    weights: solve(
      lower,
      Float32Array.from(examples, (example) => Number(example.label === label)),
    ),
  }));
  return (vector) => {
    const cosines = Float32Array.from(examples, (example) => dot(vector, example.vector));
    const likeness = cosines.map(kernel);
    return classes
      .map(({ label, members, weights }) => ({
        label,
        score: dot(weights, likeness),
        similarity: Math.max(...members.map((index) => cosines[index] as number)),
      }))
      .sort((a, b) => b.score - a.score);
  };
}
