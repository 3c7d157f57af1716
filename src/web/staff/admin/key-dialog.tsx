import type { VNode } from 'preact';
import type { DeviceKind } from '../../../contract/staff/terminals.js';
import { Dialog } from '../../shared/dialog.js';
import { words } from '../../shared/format.js';

export interface NewKey {
  kind: 'terminal' | DeviceKind;
  key: string;
}

/** The names under which a kiosk takes keys from its address. */
const KIOSK_PARAMETERS: Partial<Record<NewKey['kind'], string>> = { terminal: 'key', pass_scanner: 'scanner' };

export function KeyDialog({ newKey: { kind, key }, onClose }: { newKey: NewKey; onClose(): void }): VNode {
  const parameter = KIOSK_PARAMETERS[kind];
  return (
    <Dialog title={`${words(kind)} key`} onClose={onClose}>
      <p class="note">Copy it now. It is shown only this once.</p>
      <code class="secret">{key}</code>
      {parameter && (
        <>
          <p>Or open this address once in the kiosk's browser:</p>
          <code class="secret">{`${location.origin}/#${parameter}=${key}`}</code>
        </>
      )}
    </Dialog>
  );
}
