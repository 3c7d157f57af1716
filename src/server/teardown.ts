/** What has been started, to be stopped in the opposite order, also when the start fails half-way. */
export class Teardown {
  readonly #steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  own<Part extends { close(): unknown }>(part: Part): Part {
    this.add(() => part.close());
    return part;
  }

  async run(): Promise<void> {
    for (const step of this.#steps.splice(0).reverse()) await step();
  }
}
