import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useAction } from './use-action.js';

export interface Entries {
  /** Empty for a field that the form does not have. */
  text(name: string): string;
  list(name: string): string[];
}

export interface FormProps {
  submit: string;
  danger?: boolean;
  onSubmit(entries: Entries): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that is sent once at a time. After a refusal it shows why, and keeps what was typed. */
export function Form({ submit, danger, onSubmit, children }: FormProps): VNode {
  const { busy, error, run } = useAction();

  function send(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    run(async () => {
      await onSubmit({ text: (name) => String(data.get(name) ?? ''), list: (name) => data.getAll(name).map(String) });
      form.reset();
    });
  }

  return (
    <form class="stack" autocomplete="off" onSubmit={send}>
      {children}
      <Failure message={error} />
      <button type="submit" class={danger ? 'button danger' : 'button primary'} aria-disabled={busy}>
        {submit}
      </button>
    </form>
  );
}

export function Failure({ message }: { message: string | undefined }): VNode | null {
  return message ? (
    <p class="note bad" role="alert">
      {message}
    </p>
  ) : null;
}

interface FieldProps {
  label: string;
  name: string;
  hint?: string;
  type?: 'text' | 'password' | 'email' | 'datetime-local';
  optional?: boolean;
  defaultValue?: string;
  autocomplete?: string;
  minLength?: number;
  maxLength?: number;
}

export function Field({ label, hint, optional, type = 'text', maxLength = 100, ...input }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        {label} {optional && <small>(optional)</small>}
      </label>
      <input
        {...input}
        id={id}
        type={type as 'text'}
        maxLength={maxLength}
        required={!optional}
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
