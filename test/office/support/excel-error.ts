/** A failure that Excel would report, by its documented code. */
export class ExcelError extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}
