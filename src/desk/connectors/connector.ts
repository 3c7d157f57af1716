interface AboutVisit {
  visitId: string;
  guestName: string;
  hostName: string;
}

/** What each kind of delivery carries. docs/integration.md describes them for integrators. */
export interface Payloads {
  'topup.credit': { orderId: string; phoneNumber: string; provider: string; amount: number; currency: string };
  'payment.refund': { orderId: string; paymentReference: string; amount: number; currency: string };
  'turnstile.open': { visitId: string; guestName: string; terminalId: string | null; expiresAt: number };
  /** The link is made for each attempt as it starts, so that no usable one is ever stored. */
  'host.request': AboutVisit & { hostEmail: string; round: number; link?: string; expiresAt: number };
  'host.arrival': AboutVisit & { hostEmail: string };
  'guest.pass': { guestName: string; guestEmail: string; hostName: string; meetingAt: number; code: string };
}
export type DeliveryKind = keyof Payloads;

export type Delivery<Kind extends DeliveryKind = DeliveryKind> = {
  [Each in Kind]: { id: string; kind: Each; createdAt: number; data: Payloads[Each] };
}[Kind];

/** `refused` means that it was not done and never will be. After `unknown` it may or may not have been. */
export type Outcome = { result: 'delivered' } | { result: 'refused' | 'unknown'; error: string };

export interface Connector {
  attempts: number;
  /** Settles within the dispatcher's lease. Errors are worded without any of the delivery's data. */
  deliver(delivery: Delivery): Promise<Outcome>;
}

/** The work of a kind that has no connector goes to the staff console. */
export type Connectors = Partial<Record<DeliveryKind, Connector>>;
