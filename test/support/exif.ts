/** An APP1 segment as cameras write it (CIPA DC-008): an orientation, and a GPS directory that names a place. */
export function exifSegment(orientation: number, order: 'II' | 'MM' = 'MM'): Buffer {
  const number = (size: number) => (value: number) => {
    const bytes = Buffer.alloc(size)
    bytes[order === 'II' ? 'writeUIntLE' : 'writeUIntBE'](value, 0, size)
    return bytes
  }
  const [short, long] = [number(2), number(4)]
  const place = Buffer.from('GPS Makati\0')
  const tiff = Buffer.concat([
    ...[Buffer.from(order), short(42), long(8)],
    short(2),
    ...[short(0x0112), short(3), long(1), short(orientation), short(0)],
    ...[short(0x8825), short(4), long(1), long(38)],
    long(0),
    short(1),
    ...[short(0x001c), short(7), long(place.length), long(56)],
    long(0),
    place,
  ])
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, tiff.length + 8]), Buffer.from('Exif\0\0'), tiff])
}

export function withExif(jpeg: Buffer, orientation: number, order?: 'II' | 'MM'): Buffer {
  return Buffer.concat([jpeg.subarray(0, 2), exifSegment(orientation, order), jpeg.subarray(2)])
}
