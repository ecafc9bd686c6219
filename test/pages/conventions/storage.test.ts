import { expect, test, vi } from 'vitest'
import { NOW, openScreen } from '../../support/openScreen.ts'
import { storedNames } from '../../support/stored.ts'

const HOUR = 3_600_000

async function notesOf(query: string, after?) {
  const opened = await openScreen(`/inOf?${query}`, { after })
  const { storedValue } = await import('../../../shared/platform/storage.ts')
  const { required } = await import('../../../shared/api/decode.ts')
  return { ...opened, notes: storedValue('note', required, HOUR) }
}

test('format 1 opens', async () => {
  const first = await notesOf('token=t&userId=8')
  localStorage.setItem(
    'hiram:dvxnfz-bnclrg:note:5',
    JSON.stringify({ version: 1, savedAt: NOW, expiresAt: NOW + HOUR, data: 'kept' }),
  )
  const { notes } = await notesOf('token=t&userId=7', first)
  expect(notes.read('5')).toEqual({ data: 'kept', savedAt: NOW })
})

test('data belongs to its borrower and order, outlives a new token, and holds no token', async () => {
  const first = await notesOf('token=secret-token&userId=7')
  first.notes.write('mine', '5')
  expect(first.notes.read('6')).toBeUndefined()
  const stranger = await notesOf('token=other&userId=8', first)
  expect(stranger.notes.read('5')).toBeUndefined()
  const again = await notesOf('token=newer&userId=7', stranger)
  expect(again.notes.read('5')?.data).toBe('mine')
  expect(JSON.stringify({ ...localStorage })).not.toContain('secret-token')
})

test('with no user id, the token tells borrowers apart', async () => {
  const first = await notesOf('token=secret-token')
  first.notes.write('mine')
  expect(JSON.stringify({ ...localStorage })).not.toContain('secret-token')
  expect((await notesOf('token=other', first)).notes.read()).toBeUndefined()
})

test('expired data is removed', async () => {
  const first = await notesOf('token=t')
  first.notes.write('old')
  vi.setSystemTime(Date.now() + HOUR + 1)
  expect([(await notesOf('token=t', first)).notes.read(), storedNames()]).toEqual([undefined, []])
})

test.each([
  'junk',
  'null',
  '[]',
  `{"version":3,"savedAt":1,"expiresAt":9e15,"data":"x"}`,
  `{"version":2,"savedAt":1,"expiresAt":9e15,"data":{}}`,
])('%s reads as nothing saved', async (junk) => {
  const { notes } = await notesOf('token=t')
  notes.write('good')
  localStorage.setItem(
    Object.keys(localStorage).find((key) => key.includes(':note:')),
    junk,
  )
  expect(notes.read()).toBeUndefined()
})

test('a value over the size limit is refused, and the older one does not stand in for it', async () => {
  const { notes } = await notesOf('token=t')
  notes.write('old')
  expect([notes.write('x'.repeat(100_000)), notes.read()]).toEqual([false, undefined])
})

test('null storage saves nothing and throws nothing', async () => {
  const { notes } = await notesOf('token=t')
  vi.stubGlobal('localStorage', null)
  expect([notes.write('x'), notes.read(), notes.remove()]).toEqual([false, undefined, undefined])
})
