/** Where a stage tells the operator how it is doing. Both pino and the console fit. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}
