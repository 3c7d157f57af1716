import type { VNode } from 'preact';

interface Props {
  legend: string;
  name: string;
  /** Each value with its label. */
  options: [value: string, label: string][];
  chosen?: string[];
  several?: boolean;
}

/** Radio buttons or check boxes in a form. */
export function Choices({ legend, name, options, chosen = [], several }: Props): VNode {
  const kind = several ? ({ type: 'checkbox' } as const) : ({ type: 'radio', required: true } as const);
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value} class="choice">
          <input {...kind} name={name} value={value} defaultChecked={chosen.includes(value)} /> {label}
        </label>
      ))}
    </fieldset>
  );
}
