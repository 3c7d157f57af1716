import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { refresh } from '../../shared/changes.js';
import { Dialog } from '../../shared/dialog.js';
import { type Entries, Form, type FormProps } from '../../shared/form.js';
import { Button, type ButtonProps } from './action-button.js';
import { tell } from './toasts.js';

type Props = ButtonProps & Omit<FormProps, 'submit'> & { title: string; submit?: string };

/** A button that opens a form, or with no fields a confirmation. */
export function FormButton({ label, about, look, done, title, submit = label, onSubmit, ...form }: Props): VNode {
  const [open, setOpen] = useState(false);

  async function send(entries: Entries): Promise<void> {
    await onSubmit(entries);
    setOpen(false);
    if (done) tell(done);
    refresh();
  }

  return (
    <>
      <Button {...{ label, about, look }} onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Form {...form} submit={submit} onSubmit={send} />
        </Dialog>
      )}
    </>
  );
}
