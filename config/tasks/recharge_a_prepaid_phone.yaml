title: Top up a phone
position: 2
outcome: order
counterService: sim_top_up

examples:
  - I want to top up my phone
  - Recharge my prepaid SIM
  - I need more credit on my mobile
  - My phone has run out of credit
  - Can I add money to a phone number?
  - Top up another phone, please
  - I'd like a mobile top-up for my son
  - Buy airtime
  - Now recharge a second number
  - Refill my pay-as-you-go phone
  - Also top up 320 555 0100 with 10 euro
  - My daughter needs some credit as well

afterwards:
  - Actually make it 30 euro instead
  - Sorry, I got the number wrong
  - No, I meant 320 555 0100
  - Change the provider to Iliad
  - Make the top up 20 euro
  - Has the credit arrived?
  - The payment is not working

slots:
  phone_number:
    type: phone
    ask:
      usual:
        - Which phone number would you like to top up?
        - What is the phone number?
        - Which number should get the credit?
      brief: [Phone number?, Which number?]
      plain: [What is the number of the phone that needs credit?, Which phone number needs the credit?]
      casual: [What's the number?, Which number are we topping up?]
      formal: [May I have the phone number?, Which telephone number would you like to top up?]
    why: The credit goes to that number, so it has to be exact.
    hint: You can usually find it in the phone's settings, or by calling someone who can read it to you.
    unreadable:
      - That doesn't look like a complete phone number.
      - I couldn't read that as a phone number. Please check the digits.
  phone_provider:
    type: choice
    label: provider
    options:
      - { value: TIM, aliases: [Telecom Italia] }
      - Vodafone
      - { value: WindTre, aliases: [Wind Tre, Wind 3, Wind] }
      - Iliad
      - { value: PosteMobile, aliases: [Poste Mobile, Poste] }
      - Fastweb
      - { value: CoopVoce, aliases: [Coop Voce, Coop] }
      - Tiscali
      - { value: Digi, aliases: [Digi Mobil] }
      - { value: ho., aliases: [ho Mobile] }
      - { value: Kena, aliases: [Kena Mobile] }
      - { value: Lycamobile, aliases: [Lyca] }
      - { value: Carrefour UNO Mobile, aliases: [Carrefour, UNO Mobile] }
      - Daily Telecom
      - A-mobile
      - { value: Conad INSIM, aliases: [Conad, INSIM] }
      - { value: MTV Mobile, aliases: [MTV] }
      - { value: Telepass Mobile, aliases: [Telepass] }
      - { value: BT Mobile, aliases: [BT] }
      - { value: Digitel Italia, aliases: [Digitel] }
      - Smart Pinoy
      - Noverca
      - { value: ERG Mobile, aliases: [ERG] }
    ask:
      usual: [Which provider is the number with?, Who is the phone's provider?, Which mobile operator is it on?]
      brief: [Provider?, Which provider?]
      plain: [Which phone company is the phone with?, What is the name of the phone company?]
      casual: [Which network are you on?, Who's the provider?]
      formal: [May I ask which provider the number is with?, Which mobile operator does the number belong to?]
    why: The credit is bought from the provider, and numbers can move between them.
    hint: Its name is usually at the top of the phone's screen, or on the SIM card.
    unreadable: [I don't have that provider on my list., That isn't a provider that I can top up.]
  import_payment:
    type: money
    label: amount
    unit: euro
    oneOf: [10, 20, 30]
    ask:
      usual:
        - "How much would you like to add: {options}?"
        - Would you like {options}?
        - "Which amount shall it be: {options}?"
      brief: ["{options}?", "Amount: {options}?"]
      plain: ["How much money do you want to put on the phone: {options}?"]
      casual: ["How much: {options}?", "Want {options} on it?"]
      formal: ["Which amount would you like: {options}?", "Would you prefer {options}?"]
    why: That is the credit that you get, and what you pay.
    hint: You can start with the smallest amount and add more at any time.
    notAnOption:
      - I can't top up {given}, only {options}.
      - "{given} isn't on offer: top-ups come as {options}."

wording:
  about: I take the number, the provider and the amount, and read them back. Nothing is ordered until you say yes.
  cancelled: [I've cancelled the top-up. Nothing was ordered., "The top-up is cancelled, and nothing was ordered."]
  separateRequest: I can place a new top-up, which you would pay for separately.
  wouldPlaceOrder:
    - The next step is to pay {import_payment}, by card or at the counter.
    - Payment of {import_payment} comes next, by card or at the counter.
  readBack:
    usual:
      - That's {import_payment} for {phone_number} with {phone_provider}. Shall I go ahead?
      - I have a top-up of {import_payment} for {phone_number}, with {phone_provider}. Is that right?
      - "Please check: {import_payment} on {phone_number}, provider {phone_provider}. Shall I place the order?"
    brief:
      - "{import_payment}, {phone_number}, {phone_provider}. Go ahead?"
      - "{import_payment} on {phone_number}, {phone_provider}. Correct?"
    plain:
      - The number is {phone_number}. The company is {phone_provider}. You pay {import_payment}. Is that all right?
      - You want to put {import_payment} on {phone_number}. The company is {phone_provider}. Is that right?
    casual:
      - So, {import_payment} on {phone_number} with {phone_provider}. All good?
      - "{import_payment} for {phone_number}, on {phone_provider}. Shall I go for it?"
    formal:
      - You have asked for {import_payment} on {phone_number}, with {phone_provider}. May I proceed?
      - The top-up is {import_payment} for {phone_number}, with {phone_provider}. Is that correct?

facts:
  - questions: [Which amounts can I top up?, What is the minimum top-up?, What is the most I can add?]
    answer: Top-ups come as {import_payment_options}.
  - questions: [Which providers do you support?, Which operators can I top up?, Does it work with my network?]
    answer: I can top up {phone_provider_options}.
  - questions: [How do I pay?, Can I pay by card?, Do you take cash?]
    answer: Once you confirm, you pay by card if this terminal has a reader, and otherwise at the counter.
