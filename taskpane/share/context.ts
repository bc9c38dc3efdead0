import { createContext } from "react";

/** What a table or a chart rests on. */
export interface Source {
  /** The record that it is about, if only one. */
  subject?: string;
  conclusion?: string;
  /** The inputs, a line for each record. */
  lines: string[];
  /** Absent where there is none, or the inputs are too large for one. */
  link?: string;
}

/** Gives the source of the answers inside it. Undefined while they are not those of the present inputs. */
export const SourceContext = createContext<(() => Source) | undefined>(undefined);
