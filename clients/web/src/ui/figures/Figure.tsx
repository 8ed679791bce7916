import { Grid, Table } from "./cells";
import { LinkedList, Tree } from "./nodes";
import { Plot } from "./Plot";
import type { Drawing, Labelled } from "./read";

function draw(figure: Drawing) {
  switch (figure.kind) {
    case "list":
      return figure.items.length ? <LinkedList {...figure} /> : <p class="quiet">An empty list</p>;
    case "tree":
      return typeof figure.items[0] === "string" ? <Tree {...figure} /> : <p class="quiet">An empty tree</p>;
    case "grid":
      return figure.rows.flat().length ? <Grid {...figure} /> : <p class="quiet">An empty grid</p>;
    case "table":
      return <Table {...figure} />;
    case "plot":
      return <Plot {...figure} />;
  }
}

export function Figure({ figure }: { figure: Labelled }) {
  return (
    <figure class={`figure ${figure.kind}-figure`}>
      {figure.label && <figcaption>{figure.label}</figcaption>}
      <div class="drawing" tabIndex={0}>
        {draw(figure)}
      </div>
    </figure>
  );
}
