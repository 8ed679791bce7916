/** Linked lists and binary trees. Lengths are in pixels. */

import type { ComponentChildren } from "preact";

const HEIGHT = 28;
const LETTER = 8;
const GAP = 18;
const LEVEL = 44;
/** A wide drawing shrinks this far to fit, and then scrolls. */
const SMALLEST = 0.8;

function nodeWidth(items: (string | null)[]): number {
  return Math.max(HEIGHT, ...items.map((item) => (item?.length ?? 0) * LETTER + 12));
}

function Canvas(props: { width: number; height: number; says: string; children: ComponentChildren }) {
  const [width, height] = [props.width + 2, props.height + 2];
  const style = { width: `${width}px`, minWidth: `${width * SMALLEST}px` };
  return (
    <svg role="img" aria-label={props.says} viewBox={`-1 -1 ${width} ${height}`} style={style}>
      {props.children}
    </svg>
  );
}

function Node({
  x,
  y,
  width,
  round,
  text,
}: {
  x: number;
  y: number;
  width: number;
  round: number;
  text: string;
}) {
  return (
    <g class="node">
      <rect x={x} y={y} width={width} height={HEIGHT} rx={round} />
      <text x={x + width / 2} y={y + HEIGHT / 2}>
        {text}
      </text>
    </g>
  );
}

export function LinkedList({ items, cycle }: { items: string[]; cycle: number | undefined }) {
  const width = nodeWidth(items);
  const pitch = width + GAP;
  const end = items.length * pitch - GAP;
  const loops = cycle !== undefined;
  const back = loops ? `, then back to ${items[cycle]} at index ${cycle}` : "";
  return (
    <Canvas
      width={end + (loops ? 12 : 0)}
      height={HEIGHT + (loops ? 18 : 0)}
      says={`Linked list: ${items.join(", ")}${back}`}
    >
      {items.map((text, n) => (
        <g key={n}>
          {n > 0 && <path d={`M${n * pitch - GAP} ${HEIGHT / 2}h${GAP - 2}m-5 -4l5 4l-5 4`} />}
          <Node x={n * pitch} y={0} width={width} round={6} text={text} />
        </g>
      ))}
      {loops && (
        <path
          class="cycle"
          d={`M${end} ${HEIGHT / 2}h11V${HEIGHT + 17}H${cycle * pitch + width / 2}v-15m-4 5l4 -5l4 5`}
        />
      )}
    </Canvas>
  );
}

interface Branch {
  text: string;
  depth: number;
  column: number;
  left?: Branch;
  right?: Branch;
}

/** From LeetCode's level order. A node's column is its place in order, so a left child is always to the left. */
function grow(items: (string | null)[]): Branch[] {
  const nodes: Branch[] = [];
  for (const [n, text] of items.entries()) {
    if (text === null) continue;
    const parent = nodes[(n - 1) >> 1];
    const node = { text, depth: parent ? parent.depth + 1 : 0, column: 0 };
    if (parent) parent[n % 2 ? "left" : "right"] = node;
    nodes.push(node);
  }
  let column = 0;
  const place = (node: Branch | undefined) => {
    if (!node) return;
    place(node.left);
    node.column = column++;
    place(node.right);
  };
  place(nodes[0]);
  return nodes;
}

function describe({ text, left, right }: Branch): string[] {
  const children = [left && `left ${left.text}`, right && `right ${right.text}`].filter(Boolean);
  return children.length ? [`${text} has ${children.join(" and ")}`] : [];
}

export function Tree({ items }: { items: (string | null)[] }) {
  const nodes = grow(items);
  const width = nodeWidth(items);
  // Two nodes of one level have an ancestor's column between them, so columns may overlap by half.
  const pitch = width / 2 + 7;
  const centre = ({ column, depth }: Branch) => `${column * pitch + width / 2} ${depth * LEVEL + HEIGHT / 2}`;
  const edges = nodes.flatMap((node) =>
    [node.left, node.right].map((child) => (child ? `M${centre(node)}L${centre(child)}` : "")),
  );
  return (
    <Canvas
      width={(nodes.length - 1) * pitch + width}
      height={(nodes.at(-1)?.depth ?? 0) * LEVEL + HEIGHT}
      says={[`Tree with root ${items[0]}`, ...nodes.flatMap(describe)].join("; ")}
    >
      <path d={edges.join("")} />
      {nodes.map(({ text, column, depth }) => (
        <Node
          key={column}
          x={column * pitch}
          y={depth * LEVEL}
          width={width}
          round={HEIGHT / 2}
          text={text}
        />
      ))}
    </Canvas>
  );
}
