import type { Device, StaffMember, Terminal } from '../../engine/desk-port.js';

export type Caller =
  | { kind: 'anyone' }
  /** A program or a page on this machine, talking to a loopback server without a key. */
  | { kind: 'local' }
  /** The holder of a live conversation's token. */
  | { kind: 'customer'; id: string }
  /** The holder of the metrics token. */
  | { kind: 'monitor' }
  | Terminal
  | Device
  | StaffMember;

export type CallerKind = Caller['kind'];

/** The callers that a list of kinds lets in. A manager may do all that a clerk may. */
export type CallerOf<Kind extends CallerKind> =
  Extract<Caller, { kind: Kind }> | (Kind extends StaffMember['kind'] ? StaffMember : never);
