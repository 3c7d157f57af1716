# How this branch runs. docs/desk.md explains each key; the values shown are the defaults.
# The time zone is in rules.yaml.

currency: EUR

queue:
  # One line for each value of a ticket's type_of_service. Any other service gets the prefix A.
  services:
    parcel_shipping: { prefix: P, label: parcel shipping }
    sim_top_up: { prefix: T, label: phone top-ups }
    bill_payment: { prefix: B, label: bill payments }
  topUpService: sim_top_up
  ticketHours: 4
  # Left out, the counters are always open.
  # openingHours:
  #   monday: [08:20-13:35, 14:30-19:05]
  #   saturday: [08:20-12:35]
  # closedOn: [2027-12-25]

topUps:
  paymentSeconds: 120

visitors:
  answerSeconds: 180
  waitMinutes: 15
  linkMinutes: 30
  receptionHours: 4
  passMinutesBefore: 60
  passMinutesAfter: 120
  # videoCallUrl: https://meet.example.org/lobby

takeover:
  answerSeconds: 120

# Without a connector, its work goes to the staff console. docs/integration.md shows how to attach each.
# connectors:
#   provider: { url: https://topups.example.org/credit, secretFrom: PROVIDER_SECRET }
#   refund: { url: https://payments.example.org/refund, secretFrom: REFUND_SECRET }
#   turnstile: { url: https://doors.example.org/open, secretFrom: TURNSTILE_SECRET }
#   hostNotice: { url: https://chat.example.org/sportello, secretFrom: HOST_NOTICE_SECRET }
#   mail: { host: smtp.example.org, from: reception@example.org, user: reception, passwordFrom: SMTP_PASSWORD }
