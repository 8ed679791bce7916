import type { Point } from "./read";

const BOX = { left: 42, right: 276, top: 10, bottom: 130 };
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;

/** Work or memory against n, beside the learner's own rule. The axes are linear, so that a square looks like one. */
export function Plot(props: { points: Point[]; rule: Point[]; unit: string; ruleName: string }) {
  const { points, rule, unit, ruleName } = props;
  const { left, right, top, bottom } = BOX;
  const widest = Math.max(...[...points, ...rule].map(([n]) => n));
  const highest = Math.max(...[...points, ...rule].map(([, amount]) => amount));
  const x = (n: number) => left + (n / widest) * (right - left);
  const y = (amount: number) => bottom - (amount / highest) * (bottom - top);
  const line = (series: Point[]) => series.map(([n, amount]) => `${x(n)},${y(amount)}`).join(" ");
  const told = (series: Point[]) => series.map(([n, amount]) => `${short(amount)} at n = ${n}`).join(", ");
  const ruleLabel = `Your rule${ruleName && `: ${ruleName}`}`;
  const says = `Your code, in ${unit}: ${told(points)}.${rule.length ? ` ${ruleLabel}, ${told(rule)}.` : ""}`;
  return (
    <>
      <svg role="img" aria-label={says} viewBox="0 0 284 150">
        <path d={`M${left} ${top}V${bottom}H${right}`} />
        {[0, highest / 2, highest].map((amount) => (
          <text key={amount} class="tick" x={left - 6} y={y(amount)}>
            {short(amount)}
          </text>
        ))}
        <text class="tick" x={right} y={bottom + 12}>
          n = {widest.toLocaleString("en")}
        </text>
        <polyline class="rule" points={line(rule)} />
        <polyline class="measured" points={line(points)} />
        {points.map(([n, amount]) => (
          <circle key={n} cx={x(n)} cy={y(amount)} r={3} />
        ))}
      </svg>
      <p class="legend">
        <span class="measured">Your code, in {unit}</span>
        {rule.length > 0 && <span class="rule">{ruleLabel}</span>}
      </p>
    </>
  );
}
