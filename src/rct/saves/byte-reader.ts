import type { Failure } from "../../cells";

/** Reads little-endian numbers in order. Going past the end throws `fault()`. */
export class ByteReader {
  position = 0;
  private readonly view: DataView;

  constructor(
    protected readonly bytes: Uint8Array,
    readonly fault: () => Failure,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get remaining(): number {
    return this.bytes.length - this.position;
  }

  seek(position: number): this {
    if (position > this.bytes.length) throw this.fault();
    this.position = position;
    return this;
  }

  skip(length: number): this {
    return this.seek(this.position + length);
  }

  /** A view of the next bytes, not a copy. */
  take(length: number): Uint8Array {
    return this.bytes.subarray(this.advance(length), this.position);
  }

  u8(): number {
    return this.view.getUint8(this.advance(1));
  }

  u16(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.advance(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.advance(4), true);
  }

  /** Inexact past 2⁵³, which is far past any size or sum that is accepted. */
  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }

  i64(): number {
    return this.u32() + this.i32() * 2 ** 32;
  }

  private advance(length: number): number {
    return this.skip(length).position - length;
  }
}
