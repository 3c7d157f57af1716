import type { ComponentChildren, VNode } from 'preact';

interface Props<Row> {
  rows: Row[];
  /** Each column's heading, with what it shows of a row. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  actions?(row: Row): ComponentChildren;
  empty: string;
}

/** On a narrow screen each row becomes a block, with the headings from `data-label`. */
export function Table<Row extends { id: string }>({ rows, columns, actions, empty }: Props<Row>): VNode {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col" class="eyebrow">
              {heading}
            </th>
          ))}
          {actions && (
            <th scope="col" class="actions">
              <span class="unseen">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {Object.entries(columns).map(([heading, cellOf]) => (
              <td key={heading} data-label={heading}>
                {cellOf(row)}
              </td>
            ))}
            {actions && (
              <td class="actions">
                <div class="row">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
