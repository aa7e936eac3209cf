import type { ServerChannel, Session } from 'ssh2';

/* Everything that reaches into ssh2 1.17, each for a fault of its own. */

const SMALLEST_PACKET = 256;

/** ssh2 knows a session by its class name, which minifying changes. A dropped link would then throw. */
export function restoreClassName(session: Session): void {
  Object.defineProperty(session.constructor, 'name', { value: 'Session' });
}

/** ssh2 cuts output to the size that the client asks for, and never finishes if that is 0. */
export function takesPackets({ outgoing }: ServerChannel): boolean {
  return (outgoing as { packetSize: number }).packetSize >= SMALLEST_PACKET;
}

/** ssh2 keeps the last output that had to wait for the client, and sends it again when the error stream has to. */
export function forgetSent(channel: ServerChannel): void {
  Object.assign(channel, { _chunk: undefined, _chunkcb: undefined });
}
