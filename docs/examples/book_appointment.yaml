title: Book a counter appointment

examples:
  - I'd like to book an appointment at the counter
  - Can I reserve a time with an adviser?
  - Schedule a consultation for next week
  - I want to make an appointment about a mortgage
  - Book me a slot to talk about my savings
  - Could I fix a date to come back and see an adviser?
  - I need to arrange a time to discuss my pension
  - Reserve an appointment for Friday
  - Can I book a time, so that I don't have to queue?
  - Set up a booking with an adviser

slots:
  subject:
    type: choice
    options: [savings, mortgage, pension]
  day_and_time:
    type: datetime
    ask: When would you like to come?
  contact_number: phone
