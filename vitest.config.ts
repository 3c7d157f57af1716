import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous limits: many tests load real models, on machines of two cores.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 240_000, maxWorkers: 2 },
});
