/** The errors that a page shows to its user. Any other error is a bug. */

/** An expected failure, whose message is written for the user. */
export class ReadableError extends Error {
  /**
   * @param {string} message
   * @param {boolean} isTransient Whether the same action might work a little later.
   */
  constructor(message, isTransient) {
    super(message);
    this.isTransient = isTransient;
  }
}
