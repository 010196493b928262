/** The columns or rows from `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}
