import type { ComponentChildren, VNode } from 'preact';
import { Failure } from '../../shared/form.js';
import type { Remote } from '../../shared/use-remote.js';

interface Props {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, lead, actions, children }: Props & { lead: string }): VNode {
  return (
    <div class="stack">
      <div class="heading">
        <div>
          <h1>{title}</h1>
          <p class="muted">{lead}</p>
        </div>
        <div class="row">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, count, actions, children }: Props & { count?: number }): VNode {
  return (
    <section class="panel" aria-label={title}>
      <div class="heading">
        <h2>
          {title} {count ? <span class="tag">{count}</span> : null}
        </h2>
        <div class="row">{actions}</div>
      </div>
      {children}
    </section>
  );
}

/** Shows the latest answer, and says so when it could not be brought up to date. */
export function Loaded<Data>({
  remote,
  children,
}: {
  remote: Remote<Data>;
  children(data: Data): ComponentChildren;
}): VNode {
  const { data, error } = remote;
  return (
    <>
      <Failure message={error?.message} />
      {data === undefined ? !error && <p class="empty">Loading…</p> : children(data)}
    </>
  );
}
