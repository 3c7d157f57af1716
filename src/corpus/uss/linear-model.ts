import { softmax } from '../../inference/vectors.js';

export interface Example {
  /** The indexes of the features that it has. */
  features: number[];
  /** The probability to learn for each class. */
  target: number[];
}

export interface Schedule {
  epochs: number;
  rate: number;
  /** Adagrad's first sum of squares. The larger it is, the less a rare feature can move. */
  damping: number;
}

/** Gives the probability of each class. */
export type LinearModel = (features: readonly number[]) => number[];

/** Fits a multinomial logistic regression by Adagrad. It is deterministic. */
export function fitLinearModel(examples: Example[], featureCount: number, schedule: Schedule): LinearModel {
  const classes = examples[0]?.target.length ?? 0;
  const weights = new Float32Array(featureCount * classes);
  const squares = new Float32Array(weights.length).fill(schedule.damping);

  const model: LinearModel = (features) => {
    const logits = new Float64Array(classes);
    for (let label = 0; label < classes; label++) {
      let logit = 0;
      for (const feature of features) logit += weights[feature * classes + label] ?? 0;
      logits[label] = logit;
    }
    return softmax(logits);
  };

  for (let epoch = 0; epoch < schedule.epochs; epoch++) {
    for (const { features, target } of examples) {
      for (const [label, probability] of model(features).entries()) {
        const error = probability - (target[label] as number);
        for (const feature of features) {
          const at = feature * classes + label;
          const square = (squares[at] as number) + error ** 2;
          squares[at] = square;
          weights[at] = (weights[at] as number) - (schedule.rate * error) / Math.sqrt(square);
        }
      }
    }
  }
  return model;
}
