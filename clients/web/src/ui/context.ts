import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Coach } from "../model/coach";

export const CoachContext = createContext<Coach | undefined>(undefined);

export function useCoach(): Coach {
  const coach = useContext(CoachContext);
  if (!coach) throw new Error("This component belongs inside <App>.");
  return coach;
}
