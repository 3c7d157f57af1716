title: Check in as a visitor
position: 4
outcome: visit

examples:
  - I'm here for a meeting
  - I have an appointment with someone who works here
  - I'd like to check in as a visitor
  - Can you let me into the building?
  - I'm visiting one of your staff
  - I need a visitor badge
  - Please tell my host that I have arrived
  - I've come for a job interview
  - Check in another visitor
  - They are expecting me upstairs
  - My friend has to sign in too

afterwards:
  - Actually I am meeting someone else
  - Sorry, my host is Paola, not Marco
  - You spelled my name wrong
  - Just let me in
  - Open the gate, please
  - My host said that I can go up
  - I have been waiting for ages

slots:
  guest_name:
    type: person
    label: visitor's name
    value: your name is {value}
    ask:
      usual: [What is your name?, "May I have your name, please?", What's your full name?]
      brief: [Your name?, "Your name, please?"]
      plain: [What is your name?, Please tell me your first and last name.]
      casual: [What's your name?, Who shall I say is here?]
      formal: ["May I have your full name, please?", May I ask your name?]
    why: Your host needs to know who is here, and we keep a list of who is in the building.
    hint: Your first and last name, as your host knows you.
  host_name:
    type: person
    label: host
    directory: true
    value: you're visiting {value}
    ask:
      usual: [Who are you visiting?, Who are you here to see?, Who is your host?]
      brief: [Who are you visiting?, Your host's name?]
      plain: [What is the name of the person you have come to see?, Who have you come to see?]
      casual: [Who are you here to see?, Who are you meeting?]
      formal: [May I ask whom you are visiting?, With whom is your appointment?]
    why: Your host has to approve the visit before you can go in.
    hint: It may be on your invitation. A surname or an e-mail address is enough.
  host_email:
    type: email
    label: host's e-mail address
    required: false
    identifies: host_name
    value: your host's address is {value}
    ask: What is your host's e-mail address?
  alternative_host_name:
    type: person
    label: alternative host
    required: false
    directory: true
    value: "{value} is the alternative host"
    ask: [Who else could receive you?, What is the name of the other person?]
    askFallback: [Is there someone else I could ask? Please give me their name., Who else could receive you?]
    why: Someone who works here has to approve the visit.
  alternative_host_email:
    type: email
    label: alternative host's e-mail address
    required: false
    identifies: alternative_host_name
    value: the alternative host's address is {value}
    ask: What is their e-mail address?
  meeting_date_and_time:
    type: datetime
    label: meeting time
    required: false
    ask: When is the meeting?
  meeting_room_identifier:
    type: code
    label: room
    required: false
    ask: Which room is the meeting in?

wording:
  about: Your host, or reception, has to approve the visit. Only then does the turnstile open.
  cancelled: [I've cancelled the check-in., The check-in is cancelled.]
  readBack:
    usual:
      - >-
        You are {guest_name}, here to see {host_name}[, {meeting_date_and_time}][, in room {meeting_room_identifier}][,
        or else {alternative_host_name}]. Shall I ask your host to let you in?
      - >-
        I have {guest_name} visiting {host_name}[, {meeting_date_and_time}][, in room {meeting_room_identifier}][, with
        {alternative_host_name} as the alternative]. Is that right?
      - >-
        That's {guest_name} for {host_name}[, {meeting_date_and_time}][, in room {meeting_room_identifier}][, or else
        {alternative_host_name}]. Shall I announce you?
    brief:
      - >-
        {guest_name} for {host_name}[, {meeting_date_and_time}][, room {meeting_room_identifier}][, or else
        {alternative_host_name}]. Correct?
      - >-
        {guest_name} to see {host_name}[, {meeting_date_and_time}][, room {meeting_room_identifier}][, or else
        {alternative_host_name}]. Go ahead?
    plain:
      - >-
        Your name is {guest_name}. You have come to see {host_name}[, or else {alternative_host_name}].[ The meeting is
        {meeting_date_and_time}.][ The room is {meeting_room_identifier}.] Is that right?
  readBackFallback:
    - Shall I ask {alternative_host_name} to let you in, {guest_name}?
    - That's {guest_name} for {alternative_host_name} instead. Shall I ask them?

facts:
  - questions: [How do you verify me?, How does the check-in work?, How do I get through the turnstile?]
    answer: Your host approves the visit, or you scan the pass that you were sent. Otherwise reception helps you.
