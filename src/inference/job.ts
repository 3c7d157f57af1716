export type TensorData = Float32Array | Int32Array | BigInt64Array;

export interface Tensor<Data extends TensorData = TensorData> {
  data: Data;
  dims: readonly number[];
}

export type Feeds = Record<string, Tensor>;
export type Outputs = Record<string, Tensor<Float32Array>>;

/** What the main thread asks of a worker: one run of one model file. */
export interface Job {
  file: string;
  feeds: Feeds;
}
