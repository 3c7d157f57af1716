import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../shared/dialog.js';
import { Tool } from './comfort-tools.js';

/** Only a voice on this device: any other would send the customer's details to its maker. */
const localVoice = (): SpeechSynthesisVoice | undefined =>
  window.speechSynthesis?.getVoices().find(({ localService, lang }) => localService && lang.startsWith('en'));

// Browsers list their voices only some time after they are first asked.
localVoice();

function speak(text: string): void {
  const voice = localVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

/** Once switched on it reads the last of `texts`, then each that is added, and any warning. */
export function ReadAloud({ texts, warning }: { texts: string[]; warning?: string }): VNode {
  const [state, setState] = useState<'off' | 'on' | 'voiceless'>('off');
  const on = state === 'on';
  const read = useRef(0);

  useLayoutEffect(() => {
    if (!on) return;
    read.current = texts.length - 1;
    return () => speechSynthesis.cancel();
  }, [on]);
  useLayoutEffect(() => {
    if (!on) return;
    texts.slice(read.current).forEach(speak);
    read.current = texts.length;
  }, [on, texts.length]);
  useLayoutEffect(() => {
    if (on && warning) speak(warning);
  }, [on, warning]);

  const toggle = (): void => setState(on ? 'off' : localVoice() ? 'on' : 'voiceless');
  return (
    <>
      <Tool icon="sound" label="Read aloud" pressed={on} onPress={toggle} />
      {state === 'voiceless' && (
        <Dialog title="This device cannot read aloud" urgent onClose={() => setState('off')}>
          <p>It has no English voice installed. A member of staff will be glad to help.</p>
        </Dialog>
      )}
    </>
  );
}
