import type { ComponentChildren, VNode } from 'preact';
import type { Candidate, Turn } from '../../../contract/turn.js';
import { Bar } from '../../shared/bar.js';
import { Facts } from '../../shared/facts.js';
import { percent, TOP_SATISFACTION } from '../../shared/format.js';

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function Gauge({ label, value, share }: { label: string; value: string; share: number }): VNode {
  return (
    <p class="gauge">
      <span>{label}</span> <Bar share={share} /> <strong>{value}</strong>
    </p>
  );
}

function Confidence({ label, of }: { label: string; of: number }): VNode {
  return <Gauge label={label} value={percent(of)} share={of} />;
}

function Ranked({ candidate: { text, source, scores } }: { candidate: Candidate }): VNode {
  const { final, ...heads } = scores;
  const parts = Object.entries(heads).map(([head, score]) => `${head}\u00a0${score.toFixed(2)}`);
  return (
    <li>
      <strong>{final.toFixed(3)}</strong>
      <p>
        {text} <small>{[source, ...parts].join(' · ')}</small>
      </p>
    </li>
  );
}

export function TurnWorkings({ turn }: { turn: Turn }): VNode {
  const { state, emotion, feedback, satisfaction, evidence, candidates } = turn;
  const slots = Object.entries(state.slots).map(([name, value]) => [name, JSON.stringify(value)]);
  const timings = Object.entries(turn.timings);
  const total = timings.reduce((sum, [, ms]) => sum + ms, 0);
  return (
    <>
      <blockquote>{turn.text}</blockquote>
      <Part title="Signals">
        <Confidence label={`Intent: ${turn.intent}`} of={turn.intentConfidence} />
        <Confidence label={`Emotion: ${emotion.label}`} of={emotion.confidence} />
        <Gauge
          label={`Satisfaction: ${satisfaction.level}`}
          value={satisfaction.score.toFixed(1)}
          share={satisfaction.score / TOP_SATISFACTION}
        />
        {feedback ? (
          <Confidence label={`Feedback: ${feedback.reaction}, ${feedback.error}`} of={feedback.confidence} />
        ) : (
          <p>Feedback: none</p>
        )}
      </Part>
      <Part title="Belief state">
        <Facts of={{ task: state.task ?? 'none', ...Object.fromEntries(slots) }} />
      </Part>
      {evidence.length > 0 && (
        <Part title="Evidence">
          <ol>
            {evidence.map(({ document, text, score }) => (
              <li key={text}>
                <strong>{score.toFixed(2)}</strong>
                <p>
                  {text} <small>{document}</small>
                </p>
              </li>
            ))}
          </ol>
        </Part>
      )}
      <Part title={`Time: ${total.toFixed(1)} ms`}>
        <div class="timings">
          {timings.map(([stage, ms]) => (
            <Gauge key={stage} label={stage} value={ms.toFixed(1)} share={ms / total} />
          ))}
        </div>
      </Part>
      <Part title="Candidates, by DialogRPT score">
        <ol>
          {candidates.map((candidate) => (
            <Ranked key={candidate.text} candidate={candidate} />
          ))}
        </ol>
      </Part>
    </>
  );
}
