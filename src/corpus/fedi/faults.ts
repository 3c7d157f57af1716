import type { z } from 'zod';

const FAULTS_NAMED = 5;

export const faultsIn = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, FAULTS_NAMED)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
