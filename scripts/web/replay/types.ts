/** Frames as `solutions/replay/encoding.py` writes them. Text is already in the page's language. */

/** Whole numbers are the centre of a cell. Marks and lines may lie between. */
export type Cell = [row: number, column: number];

export interface Look {
  name: string;
  colour: string;
  glyph: string;
  art: string;
  covers: boolean;
  turns: boolean;
  span: number;
  wide: number;
  type_size: number;
  letter: string;
  stroke: "" | "arrow" | "dashed" | "band" | "plain" | "bold";
  profile: boolean;
  label: [x: number, y: number, width: number];
}

/** `heading` is in degrees clockwise from up. */
export type Stamp = [
  look: number,
  label: string,
  heading: number | null,
  strength: number,
  size: number,
];
export type Mark = [stamp: number, row: number, column: number];
export type Line = [look: number, cells: Cell[], label?: string, labelAt?: number];
export type Size = [rows: number, columns: number];

export interface Panel {
  rows: number;
  columns: number;
  title: string;
  paper: "grid" | "plain" | "none";
  axes: "both" | "rows" | "columns" | "none";
  corner: Cell;
  /** From the top. If there are none, the rows count on from the chunk's origin. */
  row_numbers: number[];
}

export interface Option {
  key: string;
  label: string;
  cell: Cell | null;
  badge: string;
}

export interface Fork {
  question: string;
  options: Option[];
  taken: number;
}

export interface Frame {
  say: string;
  /** Changes since the frame before, as flattened runs: first cell, length, stamp (-1 for none). */
  tiles: number[];
  /** Changes since the frame before; null removes a piece. */
  pieces: Record<string, Mark | null>;
  marks: Mark[];
  lines: Line[];
  counters: [name: string, value: string][];
  /** A blank canvas of this size replaces the one before, and `tiles` fills it. */
  size?: Size;
  /** These hold until a frame gives others. No panels means one sheet with axes. */
  panels?: Panel[];
  /** Lines that hold until a frame gives others. */
  lasting?: Line[];
  focus?: Cell;
  fork?: Fork;
  result?: string;
}

/** A part of a recording. Its looks, stamps and frames continue those of the chunks before. */
export interface Chunk {
  /** The size of the canvas in the first frame of the recording. */
  rows: number;
  columns: number;
  origin: number;
  looks: Look[];
  stamps: Stamp[];
  frames: Frame[];
  end: "done" | "cut" | null;
  /** Why the recording was cut short. */
  note: string;
}
