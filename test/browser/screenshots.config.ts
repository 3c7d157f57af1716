import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/browser/screenshots.ts'], testTimeout: 600_000, hookTimeout: 240_000 },
});
