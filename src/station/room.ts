/** The broad kinds of room. A generator lays a station out in these, then names each more exactly. */
export const ROOM_CATEGORIES = [
  'cryo',
  'garden',
  'reactor',
  'cargo',
  'lab',
  'bridge',
  'quarters',
  'dock',
] as const;

export type RoomCategory = (typeof ROOM_CATEGORIES)[number];

/** What a room was for. It decides how its floor and machinery are drawn. */
export const ROOM_KINDS = [
  ...ROOM_CATEGORIES,
  'orchard',
  'algae',
  'pumps',
  'turbines',
  'batteries',
  'tanks',
  'pantry',
  'workshop',
  'clinic',
  'radio',
  'observatory',
  'galley',
  'mess',
  'library',
  'laundry',
  'hangar',
  'airlock',
] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];

/** A room's name, with the kind of room whose furniture suits that name. */
export type Purpose = readonly [name: string, kind: RoomKind];

/** A rectangle of floor tiles, without the walls round it. */
export interface Room {
  readonly name: string;
  readonly kind: RoomKind;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Never lit. A room with a socket is dark anyway, until it has a power cell. */
  readonly dark?: boolean;
}

export function roomHolds(room: Room, x: number, y: number): boolean {
  return x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height;
}
