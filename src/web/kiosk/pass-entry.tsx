import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ScanResult } from '../../contract/devices.js';
import { call, statusOf } from '../shared/api.js';
import { Dialog } from '../shared/dialog.js';
import { Failure, Field, Form } from '../shared/form.js';
import { Icon } from '../shared/icon.js';
import { useAction } from '../shared/use-action.js';
import { isTyping, useListener } from '../shared/use-listener.js';

const SCANNER_KEY_GAP_MS = 100;
const SHORTEST_SCAN = 6;
const TONES = { admitted: 'good', checked_out: 'good', reception: '', unknown: 'bad' };

interface Props {
  /** Without it, the scan is the demo's. */
  scannerKey: string | undefined;
  terminalKey: string | undefined;
  conversationId: string | undefined;
}

/** A scanner acts as a keyboard that types a code very fast, then Enter. */
function useScanner(onScan: (code: string) => void): void {
  const burst = useRef({ code: '', at: 0 });
  useListener('keydown', (event) => {
    if (isTyping(event)) return;
    const code = event.timeStamp - burst.current.at < SCANNER_KEY_GAP_MS ? burst.current.code : '';
    if (event.key.length === 1) burst.current = { code: code + event.key, at: event.timeStamp };
    if (event.key !== 'Enter' || code.length < SHORTEST_SCAN) return;
    event.preventDefault();
    burst.current.code = '';
    onScan(code);
  });
}

/** The code goes to the desk under the scanner's key, and never into the conversation. */
export function PassEntry({ scannerKey, terminalKey, conversationId }: Props): VNode {
  const [open, setOpen] = useState(false);
  const [result, setResult] = useState<ScanResult>();
  const scanning = useAction();

  async function check(code: string): Promise<void> {
    setResult(undefined);
    const scan = { body: { code, conversationId }, key: scannerKey ?? terminalKey };
    const checked = await call(scannerKey ? 'scanPass' : 'simulateScan', scan).catch((error: unknown) => {
      throw statusOf(error) === 401 ? new Error('This kiosk cannot check passes. Please go to reception.') : error;
    });
    setResult(checked);
  }

  useScanner((code) => {
    setOpen(true);
    scanning.run(() => check(code));
  });

  function close(): void {
    setOpen(false);
    setResult(undefined);
  }

  return (
    <>
      <button type="button" class="button pass" onClick={() => setOpen(true)}>
        <Icon name="scan" /> <span>I have a pass</span>
      </button>
      {open && (
        <Dialog title="Your visitor pass" onClose={close}>
          {(!result || result.outcome === 'unknown') && (
            <Form submit="Check my pass" onSubmit={({ text }) => check(text('code'))}>
              <Field
                label="Pass code"
                name="code"
                autocomplete="off"
                hint="Hold the QR code to the scanner, or type the code."
              />
            </Form>
          )}
          <Failure message={result ? undefined : scanning.error} />
          <div role="status">{result && <p class={`note ${TONES[result.outcome]}`}>{result.text}</p>}</div>
        </Dialog>
      )}
    </>
  );
}
