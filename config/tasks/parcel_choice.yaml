title: Send a parcel
position: 1
outcome: parcelAdvice
counterService: parcel_shipping

examples:
  - I want to send a parcel
  - I need to ship a package abroad
  - Which box do I need for this?
  - Can I post this package to my sister?
  - I have another parcel to send
  - I'd like to mail some books to Canada
  - Help me choose a shipping box
  - This has to go to Berlin by express
  - Now a second package, please
  - Send 2 kg to Spain
  - There is one more to post as well
  - Also a package for my friend in Oslo
  - And another one, to Brazil
  - The other parcel is 5 kg, for Ireland

afterwards:
  - Actually it should go to Portugal
  - No, to Vienna instead
  - Sorry, the parcel is 6 kg, not 3
  - Change the destination to Greece
  - Make that standard delivery instead
  - On second thoughts I need a box
  - Wait, I got the country wrong
  - I meant express

slots:
  destination:
    type: place
    value: { usual: "it's going to {value}", brief: "{value}" }
    ask:
      usual: [Where is the parcel going?, Where are you sending it?, Which city or country is it going to?]
      brief: [Where to?, Going where?, Which city or country?]
      plain: [Which country is the parcel going to?, Which town or country should the parcel go to?]
      casual: [Where's it headed?, Where's it off to?]
      formal: [May I ask where the parcel is going?, To which city or country would you like to send it?]
    why: The destination decides how long delivery takes.
    hint: The country alone is enough.
    unreadable:
      - I couldn't find that place. The name of the country will do.
      - I don't know that place, so please give me the country.
  weight:
    type: weight
    unit: kg
    value: { usual: "it weighs {value}", brief: "{value}" }
    ask:
      usual: [How much does it weigh?, What does the parcel weigh?, "How heavy is it, roughly?"]
      brief: [Weight?, How heavy?, How many kilos?]
      plain: [How many kilos does the parcel weigh?, "How heavy is the parcel, in kilos?"]
      casual: [How heavy is it?, "What's it weigh, roughly?"]
      formal: [May I ask how much it weighs?, What is the weight of the parcel?]
    why: The weight decides which box fits.
    hint: An estimate is fine, as the clerk weighs it at the counter.
    unreadable: [I couldn't read that as a weight., I need the weight in kilos or grams.]
    tooHigh:
      - "{given} is over our limit of {max} a parcel. If you can split it, let's start with the first part."
      - We can't ship {given} in one parcel, as the limit is {max}. It would have to go in parts.
  delivery_option:
    type: choice
    label: delivery
    options:
      - { value: standard, aliases: [normal, regular, ordinary] }
      - { value: express, aliases: [priority, fast] }
    value: { usual: "it goes by {value} delivery", brief: "{value}" }
    ask:
      usual:
        - Would you like standard or express delivery?
        - Should it go by standard or express delivery?
        - Which do you prefer, standard or express?
      brief: [Standard or express?, Express or standard?]
      plain: [Should it go the usual way (standard) or the quick way (express)?]
      casual: [Standard or express?, Want it to go standard or express?]
      formal: [Would you prefer standard or express delivery?, Shall it travel by standard or express delivery?]
    why: The clerk needs to know which service to book.
    hint: If it isn't urgent, standard is the usual choice.
  package_required:
    type: boolean
    label: packaging
    answers: { yes: a box from us, no: no box }
    value: { usual: "you need {value}", brief: "{value}" }
    ask:
      usual: [Do you need a box?, Would you like one of our boxes?, Do you need a box for it?]
      brief: [Need a box?, Box needed?]
      plain: [Do you need a box from us to put it in?, Would you like us to give you a box?]
      casual: [Need a box for it?, Want a box?]
      formal: [Do you require a box?, Will you be needing one of our boxes?]
    why: If it isn't packed yet, you can get a box at the counter.
    hint: If it's already in a strong, closed box, you don't need one.

wording:
  about: I work out the right box and the delivery time. The clerk weighs the parcel and tells you the price.
  advice:
    usual:
      - >-
        For {weight} to {destination} by {delivery_option} delivery, the right size is the {shipping_box_name}
        ({shipping_box_description}). It takes {shipping_time}. {shipping_procedure}
      - >-
        Your parcel to {destination} takes {shipping_time} by {delivery_option} delivery. At {weight}, its size is the
        {shipping_box_name} ({shipping_box_description}). {shipping_procedure}
      - >-
        That's {weight} to {destination}, by {delivery_option} delivery: the {shipping_box_name}
        ({shipping_box_description}), arriving in {shipping_time}. {shipping_procedure}
    brief:
      - "{weight} to {destination}, {delivery_option}: {shipping_box_name}, {shipping_time}. {shipping_procedure}"
      - "{shipping_box_name} for {weight}; {shipping_time} to {destination}, {delivery_option}. {shipping_procedure}"
    plain:
      - >-
        Your parcel weighs {weight}, so its size is the {shipping_box_name}. It goes to {destination} by
        {delivery_option} delivery. That takes {shipping_time}. {shipping_procedure}
      - >-
        The {shipping_box_name} is the size for {weight}. It will take {shipping_time} to reach {destination} by
        {delivery_option} delivery. {shipping_procedure}

facts:
  - questions:
      - How long does delivery take?
      - When will it arrive?
      - How long will it take?
      - How many days will the parcel need to get there?
    answer:
      - Delivery to {destination} takes {shipping_time}.
      - Delivery takes {shipping_times}.
  - questions: [What box sizes do you have?, Which box do I need?, How big are the boxes?]
    answer:
      - For {weight}, the right size is the {shipping_box_name} ({shipping_box_description}).
      - We have {box_sizes}.
  - questions: [What is the maximum weight?, How heavy can a parcel be?, Is there a weight limit?]
    answer: We have {box_sizes}, and ship nothing heavier.
  - questions: [How much does it cost?, Which one is cheaper?, What is the price of shipping?, Do I pay for the box?]
    answer: I don't have the prices. The clerk tells you at the counter, before you pay.
