import type { LucideIcon } from "lucide-preact";

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly { name: T; Icon: LucideIcon }[];
  current: T;
  needsLook: Record<T, unknown>;
  hidden: boolean;
  onChoose: (name: T) => void;
}

export function Tabs<T extends string>({ label, tabs, current, needsLook, hidden, onChoose }: TabsProps<T>) {
  return (
    <nav class="tabs" aria-label={label} hidden={hidden}>
      {tabs.map(({ name, Icon }) => (
        <button type="button" key={name} aria-current={current === name} onClick={() => onChoose(name)}>
          <Icon /> {name}
          {Boolean(needsLook[name]) && <i class="dot" role="img" aria-label="needs a look" />}
        </button>
      ))}
    </nav>
  );
}
