# What the desk tells customers, hosts and guests. Each text claims only what has happened by the time it is said.
# A {placeholder} that a text may not use is refused at start-up, with the list of those that it may.

ticket.issued: Your ticket for {service_label} is {ticket_number}. {ahead}
ticket.moved: Your ticket is now {ticket_number}, for {service_label}. {ahead}
ticket.held: You have ticket {ticket_number} for {service_label}. {ahead}
ticket.called: Ticket {ticket_number}, please go to counter {counter}.
ticket.transferred: Ticket {ticket_number} is now in the queue for {service_label}. {ahead}
ticket.missed: Ticket {ticket_number} was called and missed. A clerk can call it again.
ticket.withdrawn: I have cancelled ticket {number}.
ticket.withdrawnWithOrders: I have cancelled ticket {number} and the unpaid top-up on it.
ticket.none: You have no ticket in the queue.
ticket.closed: Sorry, the counters are closed. {reopening}
ahead.none: Nobody is ahead of you.
ahead.one: One person is ahead of you.
ahead.several: "{count} people are ahead of you."
ahead.many: More than {count} people are ahead of you.
reopening: They open again on {time}.

order.counter: Your top-up is ordered. Please pay {amount_due} at the counter with ticket {ticket_number}. {ahead}
order.counterTotal: Your top-ups are ordered. Please pay {amount_due} in all at the counter with ticket {ticket_number}. {ahead}
order.payment: Please tap or insert your card at the reader to pay {amount}.
order.busy: Another card payment is still open here. Please finish or cancel it first.
order.readerBusy: The card reader is still busy with someone else's payment. Please keep your card, and try again in a minute or two.
order.paid: Your payment of {amount} is received. I am sending the top-up now.
order.byHand: Your payment of {amount} is received. The top-up is on our staff's list, to be made by hand.
order.credited: Done. {phone} has been topped up with {amount}.
order.unconfirmed: You have paid {amount}, but {provider} has not confirmed the top-up. It is on our staff's list to complete or refund. Please do not pay again.
order.declined: The card payment did not go through, so there is no top-up.
order.paymentUnknown: I cannot tell whether your card was charged. Please do not pay again. It is on our staff's list to check.
order.refunding: The top-up could not be made. I am asking for {amount} to be returned to your card.
order.refundAtCounter: The top-up could not be made. Your refund of {amount} is on our staff's list; please ask at the counter.
order.refunded: The top-up was not made, and {amount} has been refunded.
order.extraCharge: The reader charged {amount} that you do not owe. I have started a refund.
order.cancelled: The top-up of {amount} for {phone} is cancelled.
order.tooLate: I cannot cancel that top-up here, because its payment has begun. A clerk can help.
order.none: You have no top-up on order.

visit.waiting: Thank you. I am contacting {host_name}. Please wait here.
visit.asked: I have asked {host_name} to let you in. Please wait here.
visit.wait: "{host_name} asks you to wait a few minutes."
visit.tryingAlternative: I have no answer from {host_name}, so I am contacting {alternative_host_name}.
visit.reception: Thank you. Your visit to {host_name} is on reception's list. Please go to the reception desk.
visit.unknownHost: I cannot find {host_name} in the directory. Your visit is on reception's list; please go to the reception desk.
visit.otherDay: Your meeting is on {time}, so I have not called {host_name}. To come in today, please go to the reception desk.
visit.roomNoted: I have added room {room} to your visit.
visit.timeNoted: I have put your meeting down for {time}.
visit.undelivered: I could not reach {host_name}. Your visit is now on reception's list.
visit.noAnswer: "{host_name} has not answered. Your visit is now on reception's list."
visit.declined: "{host_name} cannot see you now. Please go to the reception desk."
visit.admitted: Welcome, {guest_name}. {confirmation_to_open_turnstile} {additional_safety_information}
visit.inside: You are signed in, {guest_name}.
visit.turnstileFailed: The turnstile did not answer. Please ask reception to let you through.
visit.turnedAway: Sorry, reception cannot let you in.
visit.withdrawn: I have cancelled your request to see {host_name}.
visit.none: You have no visit waiting.
visit.leaving: Thank you for your visit. I have passed your check-out to reception.
visit.checkedOut: You are checked out. Thank you for your visit.
visit.passUnknown: I do not recognise that pass. Please check the code, or ask at reception.
visit.passEarly: That pass is valid from {time}. Please go to the reception desk.
visit.passInvalid: That pass is no longer valid. Please go to the reception desk.
turnstile.opening: I am opening the turnstile for you.
turnstile.byHand: You may go in. Reception will let you through.
safety: If the alarm sounds, follow the green exit signs and do not use the lifts. Please check out when you leave.

staff.called: I have called a member of staff. Please stay here.
staff.absent: Sorry, no member of staff is available here right now.
staff.busy: Sorry, no member of staff has been able to answer yet.
request.recorded: Your request is on our staff's list.
simulated: "[Simulated] {text}"

mail.hostRequest.subject: "{guest_name} is at reception for you"
mail.hostRequest.body: |
  A visitor who gave the name {guest_name} is asking for you.

  Let them in, ask them to wait, or decline:
  {link}

  The link works until {time}. Please do not forward it.
mail.hostArrival.subject: "{guest_name} has arrived"
mail.hostArrival.body: |
  {guest_name} has come in with their visitor pass.
mail.pass.subject: Your visitor pass
mail.pass.body: |
  Dear {guest_name},

  {host_name} expects you on {time}. Show the attached QR code at the entrance, or type this code:

  {code}

  The pass lets you in once. Scan it again as you leave.
