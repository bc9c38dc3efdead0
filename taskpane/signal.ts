/** Tells listeners that something happened. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  /** Returns the way to stop listening. */
  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  raise(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
