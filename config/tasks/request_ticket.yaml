title: Get a queue ticket
position: 3
outcome: ticket

examples:
  - I need a queue ticket
  - Give me a queue number for the counter
  - I'd like to join the queue
  - Can I get a ticket to pay a bill?
  - Where do I take a number for the queue?
  - Put me in line for a clerk
  - A ticket for the parcel counter, please
  - I want a ticket to wait my turn at the counter
  - Print me another ticket
  - Queue number, please

afterwards:
  - Actually it is for a bill
  - No, I meant the parcel queue
  - Change my ticket to a top-up
  - I am still waiting for my turn
  - The queue is so slow

slots:
  type_of_service:
    type: choice
    label: service
    options:
      - { value: parcel_shipping, label: parcel shipping, aliases: [parcel, package, shipping] }
      - { value: sim_top_up, label: phone top-up, aliases: [top-up, SIM, recharge] }
      - { value: bill_payment, label: bill payment, aliases: [bill, bills, payment] }
    ask:
      usual:
        - Is the ticket for {options}?
        - "Which service do you need: {options}?"
        - "What is the ticket for: {options}?"
      brief: ["{options}?", "For {options}?"]
      plain: ["What do you need to do at the counter: {options}?"]
      formal: ["For which service would you like a ticket: {options}?", "May I ask whether it is for {options}?"]
    why: Each service has its own queue, so you reach the right counter.
    hint: Choose the nearest one. The clerk can move you to another queue.

wording:
  about: A ticket holds your place in the queue, and the board shows your number when it is your turn.
  wouldIssueTicket: ["The next step is your ticket for {type_of_service}.", "A ticket for {type_of_service} comes next."]
  cancelled: ["All right, I won't issue one.", "No new ticket, then."]
