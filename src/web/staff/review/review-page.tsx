import type { VNode } from 'preact';
import type { Fix, Review } from '../../../contract/staff/learning.js';
import { call } from '../../shared/api.js';
import { words } from '../../shared/format.js';
import { Time } from '../../shared/time.js';
import { useRemote } from '../../shared/use-remote.js';
import { FormButton } from '../parts/form-button.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { Table } from '../parts/table.js';
import { ReviewGroup } from './review-group.js';

function Fixes({ fixes, tasks }: { fixes: Fix[]; tasks: Review['tasks'] }): VNode {
  const titleOf = (name: string): string => tasks.find(({ task }) => task === name)?.title ?? words(name);
  return (
    <Table
      rows={fixes}
      empty="No fix is in force."
      columns={{
        Request: ({ text }) => <q>{text}</q>,
        'Now leads to': ({ task, answer }) => (task ? <span class="tag good">{titleOf(task)}</span> : answer),
        By: ({ author }) => author,
        Since: ({ createdAt }) => <Time at={createdAt} />,
      }}
      actions={({ id, text }) => (
        <FormButton
          label="Undo"
          about={text}
          title="Undo this fix?"
          done="The fix is undone."
          onSubmit={() => call('undoFix', { id })}
        >
          <p>It stops working at once, and its turns return to the review list.</p>
        </FormButton>
      )}
    />
  );
}

export function ReviewPage(): VNode {
  const review = useRemote(() => call('review'));
  const fixes = useRemote(() => call('fixes'));
  return (
    <Page title="Review" lead="Turns that went badly, grouped by meaning. A fix works at once, on other wordings too.">
      <Panel title="To review" count={review.data?.groups.length}>
        <Loaded remote={review}>
          {({ groups, tasks }) =>
            groups.length === 0 ? (
              <p class="empty">There is nothing to review.</p>
            ) : (
              groups.map((turns) => (
                <ReviewGroup key={`${turns[0]?.conversationId} ${turns[0]?.position}`} turns={turns} tasks={tasks} />
              ))
            )
          }
        </Loaded>
      </Panel>
      <Panel title="Fixes in force" count={fixes.data?.length}>
        <Loaded remote={fixes}>{(data) => <Fixes fixes={data} tasks={review.data?.tasks ?? []} />}</Loaded>
      </Panel>
    </Page>
  );
}
