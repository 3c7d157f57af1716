import type { VNode } from 'preact';
import { LIMITS } from '../../../contract/limits.js';
import type { Review, ReviewTurn } from '../../../contract/staff/learning.js';
import { call } from '../../shared/api.js';
import { type Entries, Field } from '../../shared/form.js';
import { counted, words } from '../../shared/format.js';
import { Quotes } from '../insights/quotes.js';
import { ActionButton } from '../parts/action-button.js';
import { Choices } from '../parts/choices.js';
import { FormButton } from '../parts/form-button.js';

const FIXED = 'The fix is in force.';

const noteOf = ({ intent, reaction }: ReviewTurn): string =>
  `Taken as: ${words(intent)}${reaction ? `. Then they said: “${reaction}”` : ''}`;

export function ReviewGroup({ turns, tasks }: { turns: ReviewTurn[]; tasks: Review['tasks'] }): VNode {
  const about = turns[0]?.text;
  const places = turns.map(({ conversationId, position }) => ({ conversationId, position }));
  const reasons = [...new Set(turns.flatMap((turn) => turn.reasons))];

  const fixBy =
    (remedy: 'task' | 'answer') =>
    ({ text }: Entries): Promise<unknown> =>
      call('addFix', { body: { text: text('text'), [remedy]: text(remedy), turns: places } });

  const request = (
    <Field
      label="When a customer says"
      name="text"
      defaultValue={about}
      maxLength={LIMITS.textLength}
      hint="Take out any personal details: this text is kept with the fix."
    />
  );

  return (
    <article class="review-group">
      <div class="heading">
        <div>
          <h3>
            <q>{about}</q>
          </h3>
          <p class="tags">
            {reasons.map((reason) => (
              <span key={reason} class="tag warm">
                {words(reason)}
              </span>
            ))}
          </p>
        </div>
        <div class="row">
          <FormButton
            label="Name the task"
            about={about}
            title="Name the right task"
            submit="Save the fix"
            done={FIXED}
            onSubmit={fixBy('task')}
          >
            {request}
            <Choices legend="They want to" name="task" options={tasks.map(({ task, title }) => [task, title])} />
          </FormButton>
          <FormButton
            label="Write the answer"
            about={about}
            title="Write the right answer"
            submit="Save the fix"
            done={FIXED}
            onSubmit={fixBy('answer')}
          >
            {request}
            <label class="field">
              The assistant answers
              <textarea name="answer" rows={4} maxLength={600} required />
            </label>
          </FormButton>
          <ActionButton
            label="Dismiss"
            about={about}
            look="quiet"
            onPress={() => call('dismissTurns', { body: { turns: places } })}
          />
        </div>
      </div>
      <details>
        <summary>{counted(turns.length, 'turn')}</summary>
        <Quotes quotes={turns.map((turn) => ({ ...turn, note: noteOf(turn) }))} empty="" />
      </details>
    </article>
  );
}
