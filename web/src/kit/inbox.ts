/** Hands a player's request to whoever is waiting for one. One that comes at any other time is dropped. */
export class Inbox<Request> {
  private deliver: ((request: Request) => void) | undefined;

  get waiting(): boolean {
    return this.deliver !== undefined;
  }

  next(): Promise<Request> {
    return new Promise((resolve) => {
      this.deliver = resolve;
    });
  }

  post(request: Request): void {
    this.deliver?.(request);
    this.deliver = undefined;
  }
}
