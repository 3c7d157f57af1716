import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { IssuedPass, WalkIn } from '../../../contract/staff/visits.js';
import { call } from '../../shared/api.js';
import { Dialog } from '../../shared/dialog.js';
import { Facts } from '../../shared/facts.js';
import { type Entries, Field } from '../../shared/form.js';
import { FormButton } from '../parts/form-button.js';
import { Validity } from './expected.js';

function GuestFields(): VNode {
  return (
    <>
      <Field label="Visitor's name" name="guestName" />
      <Field label="Host" name="hostName" />
      <Field label="Room" name="room" optional />
    </>
  );
}

const guestOf = ({ text }: Entries): WalkIn => ({
  guestName: text('guestName'),
  hostName: text('hostName'),
  room: text('room').trim() || undefined,
});

export function WalkInButton(): VNode {
  return (
    <FormButton
      label="Admit a walk-in"
      title="A visitor at reception"
      submit="Log and let in"
      done="The visitor is admitted."
      onSubmit={(entries) => call('admitWalkIn', { body: guestOf(entries) })}
    >
      <GuestFields />
    </FormButton>
  );
}

function PassDialog({ pass, onClose }: { pass: IssuedPass; onClose(): void }): VNode {
  return (
    <Dialog title={`Pass for ${pass.guestName}`} onClose={onClose}>
      <img class="qr" src={pass.qr} alt="The pass as a QR code" />
      <code class="secret">{pass.code}</code>
      <Facts of={{ Host: pass.hostName, Valid: <Validity {...pass} /> }} />
      <p class="note">
        {pass.mailing ? 'It is being mailed to the guest.' : 'No mail is sent: please pass it on to the guest.'} The
        code is shown only this once.
      </p>
      <a class="button" href={pass.qr} download="pass.png">
        Save the QR code
      </a>
    </Dialog>
  );
}

export function NewPassButton(): VNode {
  const [pass, setPass] = useState<IssuedPass>();

  async function issue(entries: Entries): Promise<void> {
    const guest = guestOf(entries);
    const hosts = await call('findHosts', { body: { name: guest.hostName } });
    if (hosts.length > 1) throw new Error(`Which host do you mean: ${hosts.join(' or ')}?`);
    const appointment = { meetingAt: entries.text('meetingAt'), guestEmail: entries.text('guestEmail') || undefined };
    setPass(await call('issuePass', { body: { ...guest, ...appointment } }));
  }

  return (
    <>
      <FormButton
        label="Expect a guest"
        look="primary"
        title="A pass for an expected guest"
        submit="Issue the pass"
        onSubmit={issue}
      >
        <GuestFields />
        <Field label="Meeting" name="meetingAt" type="datetime-local" />
        <Field label="Guest's e-mail" name="guestEmail" type="email" maxLength={200} optional />
      </FormButton>
      {pass && <PassDialog pass={pass} onClose={() => setPass(undefined)} />}
    </>
  );
}
