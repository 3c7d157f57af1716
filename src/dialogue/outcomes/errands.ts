import type { Outcome } from './outcome.js';

export const ticket: Outcome = {
  needs: { type_of_service: 'choice' },
  subject: 'ticket',
  errand: ({ slots, details }) => ({ type: 'issueTicket', service: String(slots.type_of_service), details }),
};

export const order: Outcome = {
  needs: { phone_number: 'phone', phone_provider: 'choice', import_payment: 'money' },
  binding: true,
  subject: 'order',
  errand: ({ slots }) => ({
    type: 'placeOrder',
    phoneNumber: String(slots.phone_number),
    provider: String(slots.phone_provider),
    amount: Number(slots.import_payment),
  }),
};

export const visit: Outcome = {
  needs: { guest_name: 'person', host_name: 'person' },
  binding: true,
  subject: 'visit',
  errand: ({ slots }) => ({ type: 'verifyVisitor', slots }),
  amendment: {
    slots: ['meeting_date_and_time', 'meeting_room_identifier'],
    errand: (slots) => ({ type: 'amendVisit', slots }),
  },
  fallback: { slot: 'alternative_host_name', errand: (name) => ({ type: 'tryAlternativeHost', name: String(name) }) },
};

export const checkOut: Outcome = {
  needs: { guest_name: 'person' },
  errand: ({ slots }) => ({ type: 'checkOut', guestName: String(slots.guest_name) }),
};

export const recordedRequest: Outcome = {
  needs: {},
  errand: ({ task, slots }) => ({ type: 'recordRequest', task, slots }),
};
