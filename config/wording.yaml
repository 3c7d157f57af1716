# What the assistant says, whatever the task. A task's file may word any phrase its own way.
# docs/configuration.md explains registers, {placeholders} and [optional parts].

audiences:
  childBelow: 14
  elderlyFrom: 65
  plain: [child, elderly, non-native, simple, plain]
  formal: [formal, polite]
  casual: [casual, informal, slang, colloquial]

buttons:
  yes: "Yes"
  no: "No"
  cancel: Cancel
  person: Get a person
  question: Ask a question
  more: Tell me more
  ticket: Get a ticket for this
  change: Change the {label}

phrases:
  # Openings, closings and talk around the tasks
  greeting:
    usual: "Hello[, {customer}]. I'm an automated assistant."
    plain: "Hello[, {customer}]. I am an automated assistant, not a person."
    casual: "Hi[, {customer}]! I'm an automated assistant."
    formal: "Good day[, {customer}]. I am an automated assistant."
  hello:
    usual: ["Hello[, {customer}].", Hello there., Welcome.]
    casual: ["Hi[, {customer}]!", Hey there!]
    formal: ["Good day[, {customer}].", Welcome.]
  thanks:
    usual: ["You're welcome[, {customer}].", My pleasure., Glad to help.]
    casual: ["No problem[, {customer}]!", Any time!]
    formal: ["You are most welcome[, {customer}].", It is my pleasure.]
  goodbye:
    usual: ["Goodbye[, {customer}].", Thanks for coming in. Goodbye., "Take care[, {customer}]. Goodbye."]
    brief: [Goodbye., Bye.]
    casual: ["Bye[, {customer}]!", See you!, Take care!]
    formal: ["Goodbye[, {customer}], and thank you for your visit.", Thank you for your visit. Goodbye.]
  smallTalk:
    usual:
      - I'm only an automated assistant, so I'm not much good at chatting.
      - I'd chat if I could, but the counter is all I know.
      - That's beyond an automated assistant like me.
    brief: [I see., Understood.]
    plain: ["I am only a computer, so I don't know much about that.", I am a computer. I only know about our services.]
  okay:
    usual: [All right., OK., Very well.]
    brief: [OK., Right.]
    casual: [Sure., OK., No problem.]
    formal: [Very well., Understood., All right.]
  wait:
    usual: [Take your time., No hurry., I'll wait.]
    formal: [Please take your time., There is no hurry.]
  repeat: ["Of course. {text}", "Here it is again. {text}", "Once more: {text}"]
  capabilities:
    usual: ["Here you can {services}.", "I can help you {services}.", "You can use this terminal to {services}."]
  outOfScope:
    usual:
      - I'm sorry, I can't help with that. Here you can {services}.
      - That isn't something I can do, I'm afraid. I can help you {services}.
      - I'm afraid that's beyond me. This terminal is here to help you {services}.
    brief: ["Sorry, I can't help with that.", I can't do that here.]
  notUnderstood:
    usual: ["Sorry, I didn't catch that.", I'm not sure I understood., "Sorry, I didn't follow."]
    brief: [I missed that., "Sorry, I missed that."]
    plain: ["Sorry, I did not understand.", I did not understand that. Let's try again.]
    formal: ["I beg your pardon, I did not understand.", I am afraid I did not follow.]
  notOffered:
    - I'm sorry, you can't {goal} at this terminal. Here you can {services}.
    - This terminal isn't set up to {goal}. I can help you {services}.
  personAvailable:
    usual: [You can ask me for a person at any time., "If you'd rather talk to a person, just say so."]
    brief: [You can also ask for a person., A person can help too.]
  noCardNumbers:
    - Please never type a card number here. I have hidden it, and a card is only ever needed at the reader or the counter.
    - I have hidden that card number. Please never type one here, as you pay at the reader or the counter.

  # Answers to a complaint or a feeling
  apology:
    usual: [Sorry about that., My apologies., "I'm sorry[, {customer}]."]
    brief: [Sorry., Apologies.]
    casual: [Sorry about that!, "Oops, sorry."]
    formal: [I apologise., "My apologies[, {customer}]."]
  apologyForRudeness: [I'm sorry. That was no way to speak to you., I apologise. I didn't mean to be rude.]
  careForFear:
    usual: [I understand that this is worrying., "That sounds worrying, so let's take it step by step."]
    brief: I understand the worry.
  careForSadness:
    usual: [I'm sorry to hear that., "I'm sorry, that sounds hard."]
  careForAnger:
    usual: [I'm sorry for the trouble., I'm sorry this has been a bother., I understand that this is annoying.]
    brief: Sorry for the trouble.
  sharedJoy:
    usual: [Good to hear., That's lovely to hear., I'm glad.]
    casual: [Nice!, Great to hear!]

  # The course of a task
  started:
    usual: [Certainly., Of course., "Happy to help[, {customer}]."]
    brief: [OK., Right.]
    plain: [I can help with that., "All right[, {customer}]."]
    casual: [Sure., "No problem[, {customer}].", Sure thing.]
    formal: ["Certainly[, {customer}].", With pleasure.]
  queued: ["After this I'll help you {goal}.", "You also want to {goal}, so that comes next."]
  resumed: ["Now, you wanted to {goal}.", "Next, you asked to {goal}."]
  restarted: [Let's start again., "All right, from the beginning."]
  cancelled: ["All right, I've dropped that.", That's cancelled., "No problem, we'll leave that."]
  nothingToUndo: [There's nothing to undo., Nothing is under way at the moment.]
  withStaff:
    - I have passed that on to our staff, who can tell you how it stands.
    - That is with our staff now, and they can tell you how it stands.
  alreadySent: Your earlier request is already with our staff, so please tell them if it no longer stands.
  separateRequest: [What follows would be a new and separate request., I can make a new and separate request instead.]
  about: I take the details that are needed to {goal}. Our staff can tell you more.
  advice: That is all I need.

  # Values
  value:
    usual: the {label} is {value}
    brief: "{value}"
  noted:
    usual: ["Right, {values}.", "Got it, {values}.", "Thank you[, {customer}]. So {values}."]
    brief: ["{values}, got it.", "OK, {values}."]
    plain: ["Thank you. So {values}.", "Good, {values}."]
    casual: ["Got it, {values}.", "OK, so {values}."]
    formal: ["Thank you. I have noted that {values}.", "Very well, {values}."]
  corrected:
    usual: ["I've changed that, so {values}.", "That's changed: {values}.", "So now {values}."]
    brief: ["Changed: {values}.", "Now {values}."]
  changed: [I've changed that., I've made that change.]
  kept: ["I've kept {value}.", "It stays at {value}."]
  unreadable: ["I couldn't make out the {label}.", "Sorry, I didn't get the {label}."]
  notAnOption: ["{given} isn't possible, only {options}.", "I can't take {given}. It has to be {options}."]
  tooHigh: ["{given} is too much: the most is {max}.", "I can't take {given}, as the limit is {max}."]
  tooLow: ["{given} is too little: the least is {min}.", "I can't take {given}, as it has to be at least {min}."]
  why: ["I need the {label} to {goal}.", "Without the {label} I can't help you {goal}."]
  hint: ["I can't go on without the {label}, but a member of staff can help.", "Take your time: I do need the {label}."]

  # Answers from documents
  answer:
    usual: ["{text} (Source: {source})", 'From "{source}": {text}', 'This is what "{source}" says: {text}']
    brief: ["{text} (Source: {source})", "{text} ({source})"]
  evidence: ['These are the exact words of "{source}": {text}', 'I took that from "{source}", which says: {text}']
  partlyAnswered: [I couldn't find an answer to the rest., Our documents don't answer the rest of your question.]
  noAnswer:
    usual:
      - I couldn't find that in our documents, and I don't want to guess.
      - I'm sorry, our documents don't answer that.
      - I have no reliable answer to that, I'm afraid.
    brief: [I couldn't find that., I have no answer to that.]
    plain: ["I'm sorry, I do not know the answer.", "I looked, but I could not find the answer."]
  noMore: [That's all that I have on it., The document says no more than that.]
  whichProduct: ["That depends on the product. Do you mean {products}?", "The answer differs. Is it about {products}?"]

  # Questions
  askTask:
    usual: [How can I help?, What can I do for you?, What would you like to do?]
    brief: [What do you need?, How can I help?]
    plain: [What would you like to do?, What do you need today?]
    casual: [What can I do for you?, What do you need?]
    formal: [How may I help you?, How may I be of assistance?]
  askAnythingElse:
    usual: [Is there anything else?, Can I help with anything else?, Anything else I can do for you?]
    brief: [Anything else?, Need anything else?]
    plain: [Do you need anything else?, Can I help you with something else?]
    casual: [Anything else?, Need anything else?]
    formal: [May I help you with anything else?, Will there be anything else?]
  askQuestion: [What would you like to know?, What is your question?, What can I look up for you?]
  ask:
    usual: ["What is the {label}?", "Could you tell me the {label}?", "May I have the {label}, please?"]
    brief: ["{label}?", "The {label}, please?"]
  askChoice:
    usual: ["Which {label} would you like: {options}?", "For the {label}, is it {options}?"]
    brief: ["{options}?", "{label}: {options}?"]
  askWhichOption: ["Which {label} would you like?", Which of those shall it be?]
  askYesOrNo: ["{label}: yes or no?", "Is it yes or no for the {label}?"]
  askAgain: ["What should the {label} be[: {options}]?", "What is the right {label}[: {options}]?"]
  askFallback: "Could you give me the {label}?"
  askFullName:
    - More than one person here fits {value}. What is their full name or e-mail address?
    - The name {value} fits more than one person. Do you have their full name, or their e-mail address?
  askWhichValue: ["Do you mean {readings}?", "Is that {readings}?"]
  askWhichSlot:
    usual: ["Which part is wrong: {labels}?", "What should I change: {labels}?"]
  askWhichTask: ["Would you like to {goals}?", "Just to be sure, do you want to {goals}?"]
  askCancel: ["You asked to {goal}. Shall I cancel that?", "Do you want me to cancel your request to {goal}?"]
  readBack:
    usual:
      - "You'd like to {goal}[ ({summary})]. Shall I go ahead?"
      - "Please check your request to {goal}[ ({summary})]. Is that right?"
    brief: ["{goal}[, {summary}]. Go ahead?", "{goal}[, {summary}]. Correct?"]
  readBackFallback: "I now have {summary}. Shall I go ahead?"
  offerPerson:
    usual: [Would you like me to call a member of staff?, Shall I get a person to help you?]
    brief: [Shall I get a person?, Want a person?]
  offerTicket:
    - I can give you a ticket for the counter. Would it be for {options}?
    - "Would you like a ticket for the counter: {options}?"

  # What would come next, said when a reply is predicted and nothing is done
  wouldIssueTicket: [The next step is to issue your ticket., Your ticket comes next.]
  wouldPlaceOrder:
    - "The next step is to pay, by card or at the counter."
    - "Payment comes next, by card or at the counter."
  wouldAskHost:
    - The next step is to ask your host to approve the visit.
    - Next, your host has to approve the visit.
  wouldTellStaff: [The next step is to tell our staff., That goes to our staff next.]
  wouldWithdraw: Your earlier request has to be withdrawn.
  wouldReport: [I would have to check with the desk how that stands., The desk can tell how that stands.]
