export const NO_STAMP = -1;

/** The stamp on each cell of a canvas of one size. */
export class Tiles {
  readonly stamps: Int32Array;
  /** Grows whenever a tile of that row changes. */
  readonly rowVersions: Uint32Array;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.stamps = new Int32Array(rows * columns).fill(NO_STAMP);
    this.rowVersions = new Uint32Array(rows);
  }

  at(row: number, column: number): number {
    return this.stamps[row * this.columns + column] ?? NO_STAMP;
  }

  /** Paint a frame's runs, and return the runs that undo them. */
  paint(runs: number[]): number[] {
    const undo: number[] = [];
    for (let i = 0; i < runs.length; i += 3) {
      const start = runs[i] ?? 0;
      const end = start + (runs[i + 1] ?? 0);
      const stamp = runs[i + 2] ?? NO_STAMP;
      for (let cell = start; cell < end; ) {
        const [first, old] = [cell, this.stamps[cell] ?? NO_STAMP];
        while (cell < end && this.stamps[cell] === old) this.stamps[cell++] = stamp;
        undo.push(first, cell - first, old);
      }
      for (let row = Math.floor(start / this.columns); row * this.columns < end; row++) {
        this.rowVersions[row] = (this.rowVersions[row] ?? 0) + 1;
      }
    }
    return undo;
  }
}
