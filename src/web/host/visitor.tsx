import type { VNode } from 'preact';
import type { HostDecision, HostRequest } from '../../contract/host-link.js';
import { Facts } from '../shared/facts.js';
import { Failure } from '../shared/form.js';
import { Icon } from '../shared/icon.js';
import { singleClick } from '../shared/single-click.js';
import { Time } from '../shared/time.js';

const OUTCOMES: Record<Exclude<HostRequest['state'], 'open'>, { text: string; tone: string }> = {
  asked_to_wait: { text: 'You have asked them to wait. Come back to this page when you are ready.', tone: '' },
  admitted: { text: 'Thank you. Your visitor is admitted.', tone: 'good' },
  reception_will_admit: { text: 'Thank you. They have left the kiosk, so reception will let them in.', tone: 'good' },
  declined: { text: 'You have declined. Reception will look after them.', tone: 'bad' },
};

interface Props {
  request: HostRequest;
  error: string | undefined;
  onDecide(decision: HostDecision): void;
}

export function Visitor({ request, error, onDecide }: Props): VNode {
  const { guestName, hostName, meetingAt, room, arrivedAt, expiresAt, videoCallUrl, state } = request;
  const outcome = state === 'open' ? undefined : OUTCOMES[state];
  return (
    <>
      <div>
        <p class="eyebrow">A visitor for {hostName}</p>
        <h1>{guestName}</h1>
      </div>
      <Facts of={{ Arrived: <Time at={arrivedAt} />, Meeting: meetingAt && <Time at={meetingAt} />, Room: room }} />
      <div role="status">{outcome && <p class={`note ${outcome.tone}`}>{outcome.text}</p>}</div>
      <Failure message={error} />
      {(state === 'open' || state === 'asked_to_wait') && (
        <div class="stack decisions">
          <p class="muted">The visitor typed this name at the kiosk. Nobody has checked it.</p>
          {videoCallUrl && (
            <a class="button" href={videoCallUrl} target="_blank" rel="noreferrer">
              <Icon name="video" /> See them on a video call
            </a>
          )}
          <button type="button" class="button primary" onClick={singleClick(() => onDecide('admit'))}>
            <Icon name="check" /> Let them in
          </button>
          {state === 'open' && (
            <button type="button" class="button" onClick={singleClick(() => onDecide('wait'))}>
              <Icon name="clock" /> Ask them to wait
            </button>
          )}
          <button type="button" class="button danger" onClick={singleClick(() => onDecide('decline'))}>
            <Icon name="close" /> Decline
          </button>
          <small>
            This link works until <Time at={expiresAt} />.
          </small>
        </div>
      )}
    </>
  );
}
