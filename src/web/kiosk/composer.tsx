import type { VNode } from 'preact';
import { LIMITS } from '../../contract/limits.js';
import { Icon } from '../shared/icon.js';

export function Composer({ started, onSay }: { started: boolean; onSay(text: string): void }): VNode {
  function send(event: SubmitEvent): void {
    event.preventDefault();
    const input = (event.currentTarget as HTMLFormElement).querySelector('input') as HTMLInputElement;
    const text = input.value.trim();
    input.value = '';
    if (text) onSay(text);
  }

  // With no name, completion or spelling check, the browser has no reason to keep or send what was typed.
  return (
    <form class="composer" autocomplete="off" onSubmit={send}>
      <input
        aria-label="Your message"
        placeholder={started ? 'Type your message' : 'Type what you need'}
        maxLength={LIMITS.textLength}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <button type="submit" class="button primary">
        Send <Icon name="arrow" />
      </button>
    </form>
  );
}
