import type { VNode } from 'preact';

interface Guest {
  guestName: string;
  hostName: string;
  room: string | null;
}

/** The columns that every list of guests begins with. */
export const GUEST_COLUMNS = {
  Visitor: ({ guestName }: Guest): VNode => <strong>{guestName}</strong>,
  Host: ({ hostName, room }: Guest): VNode => (
    <>
      {hostName} {room && <small>Room {room}</small>}
    </>
  ),
};
