import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Period } from '../../../contract/staff/fields.js';
import type { EXPORTS } from '../../../contract/staff/office.js';
import { urlOf } from '../../shared/api.js';
import { isoDay } from '../../shared/format.js';
import { useScreen } from '../../shared/screen.js';

const ENDS = { from: 'From', to: 'To' } as const;

interface ChosenPeriod {
  /** Empty until a day is picked, so that "today" moves on at midnight. */
  period: Period;
  /** Changes with the period. */
  subject: string;
  picker: VNode;
}

export function usePeriod(): ChosenPeriod {
  const today = isoDay(Date.now(), useScreen().timeZone);
  const [period, setPeriod] = useState<Period>({});
  const shown = { from: today, to: today, ...period };
  const picker = (
    <div class="row period">
      {(['from', 'to'] as const).map((end) => (
        <label key={end} class="row">
          {ENDS[end]}
          <input
            type="date"
            required
            defaultValue={shown[end]}
            max={today}
            onChange={({ currentTarget: day }) => day.validity.valid && setPeriod({ ...shown, [end]: day.value })}
          />
        </label>
      ))}
    </div>
  );
  return { period, subject: JSON.stringify(period), picker };
}

export function ExportLink({ file, period }: { file: (typeof EXPORTS)[number]; period?: Period }): VNode {
  return (
    <a class="button quiet" href={urlOf('exportFile', file, period)} download>
      Export <span class="unseen">{file}</span>
    </a>
  );
}
