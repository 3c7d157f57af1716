"""The labels of each head, and the short names that the written turns use for them."""

INTENTS: dict[str, str] = {
    "parcel": "parcel_choice",
    "topup": "recharge_a_prepaid_phone",
    "ticket": "request_ticket",
    "visit": "building_access",
    "question": "question_answering",
    "greeting": "greeting",
    "other": "out_of_scope",
}
TASKS: list[str] = list(INTENTS.values())[:4]

ACTS: dict[str, str] = {
    "inform": "inform",
    "yes": "affirm",
    "no": "deny",
    "cancel": "cancel",
    "restart": "restart",
    "back": "go_back",
    "pardon": "repeat",
    "why": "ask_why",
    "more": "tell_more",
    "dontknow": "dont_know",
    "wait": "wait",
    "help": "ask_capabilities",
    "human": "ask_person",
    "chat": "small_talk",
    "hello": "hello",
    "thanks": "thanks",
    "bye": "goodbye",
    "ask": "ask_about_task",
    "checkout": "check_out",
}

EMOTIONS: list[str] = (
    "neutral anger confusion curious disgust fear frustration happiness sadness stressed surprise".split()
)

REACTIONS: dict[str, str] = {
    "moveon": "ignore_and_continue",
    "again": "repeat_or_rephrase",
    "correct": "make_aware_with_correction",
    "object": "make_aware_without_correction",
    "clarify": "ask_for_clarification",
}

ERRORS: dict[str, str] = {
    "noanswer": "ignore_question",
    "noaction": "ignore_request",
    "partial": "ignore_expectation",
    "attribute": "attribute_error",
    "false": "factually_incorrect",
    "topic": "topic_transition_error",
    "repeats": "conversationality",
    "goal": "unclear_intention",
    "rude": "lack_of_sociality",
}

ASKS: dict[str, str] = {
    "dest": "destination",
    "weight": "weight",
    "speed": "delivery_option",
    "packaging": "package_required",
    "phone": "phone_number",
    "provider": "phone_provider",
    "amount": "import_payment",
    "service": "type_of_service",
    "guest": "guest_name",
    "host": "host_name",
    "hostmail": "host_email",
    "alt": "alternative_host_name",
    "altmail": "alternative_host_email",
    "when": "meeting_date_and_time",
    "room": "meeting_room_identifier",
    "confirm": "confirm",
    "task": "task",
}

# A choice is worded in too many ways for a reader, so its tag carries the value.
TAGS: dict[str, str] = {
    **{
        short: slot for short, slot in ASKS.items() if short not in ("speed", "packaging", "service", "confirm", "task")
    },
    "standard": "delivery_option=standard",
    "express": "delivery_option=express",
    "box": "package_required=true",
    "nobox": "package_required=false",
    "forparcel": "type_of_service=parcel_shipping",
    "fortopup": "type_of_service=sim_top_up",
    "forbill": "type_of_service=bill_payment",
    "bill": "type_of_bills",
}

# The heads that choose one label for the whole turn.
HEADS: dict[str, list[str]] = {
    "intent": list(INTENTS.values()),
    "also": ["none", *INTENTS.values()],
    "act": list(ACTS.values()),
    "change": ["none", *ASKS.values()],
    "emotion": EMOTIONS,
    "reaction": ["none", *REACTIONS.values()],
    "error": list(ERRORS.values()),
    "level": ["low", "neutral", "high"],
}
ASKED: list[str] = list(ASKS.values())
WORD_TAGS: list[str] = ["none", *TAGS.values()]
QUESTION_TAGS: list[str] = ["outside", "first", "inside"]
# The last topic stands for any task that the model does not know.
TOPICS: list[str] = ["none", *TASKS, "question_answering", "out_of_scope"]
RATINGS: int = 5
