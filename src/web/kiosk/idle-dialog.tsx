import type { VNode } from 'preact';
import { Dialog } from '../shared/dialog.js';
import { counted } from '../shared/format.js';
import { useNow } from '../shared/use-now.js';

interface Props {
  endsAt: number;
  onExtend(): void;
  onFinish(): void;
}

export const IDLE_QUESTION = 'Are you still there?';

export function IdleDialog({ endsAt, onExtend, onFinish }: Props): VNode {
  const seconds = Math.max(0, Math.ceil((endsAt - useNow(1000)) / 1000));
  return (
    <Dialog title={IDLE_QUESTION} urgent onClose={onExtend}>
      <p>
        To keep your details private, this screen will be cleared in{' '}
        <strong role="timer">{counted(seconds, 'second')}</strong>.
      </p>
      <button type="button" class="button primary" onClick={onExtend}>
        I need more time
      </button>
      <button type="button" class="button" onClick={onFinish}>
        Finish now
      </button>
    </Dialog>
  );
}
