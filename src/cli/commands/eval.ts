import { type Command, Option } from 'commander';
import type { UssOptions } from '../../corpus/uss/evaluate.js';
import { progressOf, type TargetOptions, withTargetOptions } from '../corpus-options.js';

async function run(path: string, options: TargetOptions & Pick<UssOptions, 'only'>): Promise<void> {
  const { evaluateUss } = await import('../../corpus/uss/evaluate.js');
  const { ussTable } = await import('../../corpus/reports/table.js');
  const report = await evaluateUss(path, { ...options, locations: options, onProgress: progressOf('turns') });
  console.log(options.json ? JSON.stringify(report, null, 2) : ussTable(report));
}

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description('measure against a public benchmark')
    .command('uss')
    .description('satisfaction and next action on the User Satisfaction Simulation corpora')
    .argument('<path>', 'a folder with train/NAME.txt and dev/NAME.txt for each corpus')
    .addOption(new Option('--only <setting>', 'one setting; paper loads no model').choices(['paper', 'three-class']));
  withTargetOptions(command).action(run);
}
