title: Check out
partOf: building_access
startedBy: check_out
outcome: checkOut

slots:
  guest_name:
    type: person
    label: visitor's name
    ask: [Which name did you check in under?, "What is your name, so that I can sign you out?"]
    why: We keep a list of who is in the building, in case of an emergency.
