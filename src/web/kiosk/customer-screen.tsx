import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Answer } from '../shared/api.js';
import { Banners } from '../shared/banners.js';
import { Brand } from '../shared/brand.js';
import { Icon } from '../shared/icon.js';
import { linesOf } from '../shared/lines.js';
import { useScreen } from '../shared/screen.js';
import { Chat } from './chat.js';
import { ComfortTools, Tool } from './comfort-tools.js';
import { Composer } from './composer.js';
import { IDLE_QUESTION, IdleDialog } from './idle-dialog.js';
import { Inspector } from './inspector/inspector.js';
import type { Keys } from './keys.js';
import { PassEntry } from './pass-entry.js';
import { ReadAloud } from './read-aloud.js';
import { UnderstoodCard } from './understood-card.js';
import { useIdleWarning } from './use-idle-warning.js';
import { useSession } from './use-session.js';
import { Welcome } from './welcome.js';

interface Props {
  terminal: Answer<'ownTerminal'>;
  keys: Keys;
  inspecting: boolean;
  onInspect(inspecting: boolean): void;
  onWipe(): void;
}

/** The kiosk as one customer sees it, from the welcome to the wipe. */
export function CustomerScreen({ terminal, keys, inspecting, onInspect, onWipe }: Props): VNode {
  const { welcome, askForPerson, inspector, demo } = useScreen();
  const session = useSession(keys.key, onWipe);
  const idle = useIdleWarning(session, onWipe);
  const main = useRef<HTMLElement>(null);
  const lines = linesOf(session.greeting, session.messages);
  const turns = session.messages.flatMap((message) => (message.type === 'turn' ? [message.turn] : []));

  function say(text: string): void {
    session.say(text);
    // The pressed button is about to go. On a touch screen, focus in the field would bring up the keyboard.
    const touch = matchMedia('(pointer: coarse)').matches;
    (touch ? main.current : main.current?.querySelector<HTMLElement>('.composer input'))?.focus();
  }

  const overview = `${welcome} ${terminal.services.map(({ title }) => title).join('. ')}.`;
  const heard = lines.slice(1).filter(({ speaker }) => speaker !== 'customer');
  const spoken = [overview, ...heard.map(({ text }) => text)];

  return (
    <div class="kiosk">
      <Banners online={session.online} />
      <header class="band">
        <Brand />
        <div class="tools">
          <ComfortTools />
          <ReadAloud texts={spoken} warning={idle.endsAt ? IDLE_QUESTION : undefined} />
          {inspector && (
            <Tool icon="lens" label="Inspector" pressed={inspecting} onPress={() => onInspect(!inspecting)} />
          )}
        </div>
      </header>
      <div class="stage">
        <main ref={main} tabIndex={-1}>
          <div class={session.started ? 'talking' : 'welcoming'}>
            {session.started ? (
              <Chat lines={lines} outgoing={session.outgoing} onSay={say} />
            ) : (
              <Welcome services={terminal.services} onSay={say} />
            )}
            <Composer started={session.started} onSay={(text) => session.say(text)} />
            {session.started && <UnderstoodCard values={turns.at(-1)?.understood ?? []} onSay={say} />}
          </div>
        </main>
        {inspector && inspecting && <Inspector turns={turns} />}
      </div>
      <footer>
        <button type="button" class="button accent" onClick={() => say(askForPerson)}>
          <Icon name="person" /> {askForPerson}
        </button>
        {(keys.scanner || demo) && (
          <PassEntry scannerKey={keys.scanner} terminalKey={keys.key} conversationId={session.conversationId} />
        )}
        <button type="button" class="button finish" onClick={onWipe}>
          <Icon name="check" /> Finish
        </button>
      </footer>
      {idle.endsAt && <IdleDialog endsAt={idle.endsAt} onExtend={idle.extend} onFinish={onWipe} />}
    </div>
  );
}
