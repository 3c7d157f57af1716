/** Drops the second click of a double click: by then another question's or another row's button may be in its place. */
export const singleClick =
  (press: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) press();
  };
