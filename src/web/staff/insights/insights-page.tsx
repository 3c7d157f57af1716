import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Drilldown, Insights } from '../../../contract/staff/learning.js';
import { call } from '../../shared/api.js';
import { Dialog } from '../../shared/dialog.js';
import { duration, percent, words } from '../../shared/format.js';
import { useRemote } from '../../shared/use-remote.js';
import { Loaded, Page, Panel } from '../parts/page.js';
import { usePeriod } from '../parts/period.js';
import { BarChart, type Datum, type Figure } from './bar-chart.js';
import { Quotes } from './quotes.js';
import { SatisfactionChart } from './satisfaction-chart.js';

const sum = <Item,>(items: Item[], of: (item: Item) => number): number =>
  items.reduce((all, item) => all + of(item), 0);

function Headlines({ insights: { turns, tasks, waits, satisfaction } }: { insights: Insights }): VNode {
  const completed = sum(tasks, (task) => task.completed);
  const ended = completed + sum(tasks, (task) => task.abandoned);
  const tickets = sum(waits, (wait) => wait.tickets);
  const rated = sum(satisfaction, (point) => point.turns);
  const headlines = {
    Turns: String(turns),
    'Tasks completed': ended > 0 && percent(completed / ended),
    'Mean wait': tickets > 0 && duration(sum(waits, (wait) => wait.meanSeconds * wait.tickets) / tickets),
    Satisfaction: rated > 0 && (sum(satisfaction, (point) => point.mean * point.turns) / rated).toFixed(1),
  };
  return (
    <div class="figures">
      {Object.entries(headlines).map(([label, figure]) => (
        <p key={label} class="figure headline">
          <strong>{figure || '–'}</strong> {label}
        </p>
      ))}
    </div>
  );
}

const tallied = (by: Drilldown['by'], tally: Insights['emotions']): Datum[] =>
  tally.map(({ label, count }) => ({ by, value: label, title: words(label), size: count }));

function Charts({ insights, onOpen }: { insights: Insights; onOpen(figure: Figure): void }): VNode {
  const tasks = insights.tasks.flatMap(({ task, completed, abandoned }): Datum[] => [
    { by: 'completed', value: task, title: words(task), size: completed, note: 'completed' },
    { by: 'abandoned', value: task, title: words(task), size: abandoned, note: 'abandoned', secondary: true },
  ]);
  const waits = insights.waits.map(
    ({ service, meanSeconds, maxSeconds }): Datum => ({
      by: 'wait',
      value: service,
      title: words(service),
      size: meanSeconds,
      figure: duration(meanSeconds),
      note: `at most ${duration(maxSeconds)}`,
    }),
  );
  return (
    <div class="columns even">
      <Panel title="Completed and abandoned">
        <BarChart data={tasks} onOpen={onOpen} />
      </Panel>
      <Panel title="Satisfaction over time">
        <SatisfactionChart insights={insights} onOpen={onOpen} />
      </Panel>
      <Panel title="Emotions">
        <BarChart data={tallied('emotion', insights.emotions)} onOpen={onOpen} />
      </Panel>
      <Panel title="Errors that customers reacted to">
        <BarChart data={tallied('error', insights.errors)} onOpen={onOpen} />
      </Panel>
      <Panel title="Mean wait for a counter">
        <BarChart data={waits} onOpen={onOpen} />
      </Panel>
      <Panel title="Unanswered questions" count={insights.unanswered.length}>
        <Quotes quotes={insights.unanswered} empty="Nothing went unanswered." />
      </Panel>
    </div>
  );
}

function Behind({ query }: { query: Drilldown }): VNode {
  const quotes = useRemote(() => call('drilldown', { query }));
  return (
    <Loaded remote={quotes}>{(data) => <Quotes quotes={data} empty="No conversation is kept for this." />}</Loaded>
  );
}

export function InsightsPage(): VNode {
  const { period, subject, picker } = usePeriod();
  const remote = useRemote(() => call('insights', { query: period }), { subject });
  const [opened, setOpened] = useState<Figure>();
  return (
    <Page title="Insights" lead="Choose any bar or point to read the conversations behind it." actions={picker}>
      <Loaded remote={remote}>
        {(insights) => (
          <>
            <Headlines insights={insights} />
            <Charts insights={insights} onOpen={setOpened} />
            {opened && (
              <Dialog title={`${words(opened.by)}: ${opened.title}`} onClose={() => setOpened(undefined)}>
                <Behind query={{ from: insights.from, to: insights.to, by: opened.by, value: opened.value }} />
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
