/** How sure the model has to be. The more a mistake would cost, the higher the bar. */
export const SURE_ENOUGH = {
  toAskAboutTask: 0.3,
  toStart: 0.5,
  toSwitch: 0.75,
  toCancel: 0.7,
  toConfirm: 0.6,
  toTakeLeave: 0.6,
  toConfirmBinding: 0.9,
  toDeclineMidTask: 0.9,
  toAnswerMood: 0.5,
} as const;

/** Two tasks whose confidences are closer than this are both offered. */
export const CLOSE_CALL = 0.2;
