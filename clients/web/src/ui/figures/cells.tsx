/** Grids and result tables. A mark is a shape and a word as well as a colour. */

export function Grid({ rows, marks }: { rows: string[][]; marks: Set<string> }) {
  const widest = Math.max(...rows.map((row) => row.length));
  return (
    <table>
      <thead>
        <tr>
          <td />
          {Array.from({ length: widest }, (_, column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {cells.map((cell, column) => {
              const marked = marks.has(`${row},${column}`);
              return (
                <td key={column} class={marked ? "marked" : undefined}>
                  {cell}
                  {marked && <span class="visually-hidden"> (differs)</span>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Table(props: { columns: string[]; rows: (string | null)[][]; marks: Set<number> }) {
  const { columns, rows, marks } = props;
  return (
    <table>
      <thead>
        <tr>
          {columns.map((name, n) => (
            <th key={n} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row} class={marks.has(row) ? "marked" : undefined}>
            {cells.map((cell, n) => (
              <td key={n}>
                {n === 0 && marks.has(row) && <span class="visually-hidden">Differs: </span>}
                {cell ?? <i class="null">NULL</i>}
              </td>
            ))}
          </tr>
        ))}
        {!rows.length && (
          <tr>
            <td colSpan={columns.length}>
              <i class="null">No rows</i>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
