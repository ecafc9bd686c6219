import type { RequestOptions } from '../../../shared/api/request.ts'
import type { Borrower } from '../../../shared/tooling/sandbox/borrower.ts'
import { inboxOf } from '../../../shared/tooling/sandbox/inbox.ts'

/** Each successful call's decoded data so far, by the call's name. */
// biome-ignore lint/suspicious/noExplicitAny: each call has a type of its own
type Seen = Record<string, any>
type Payload = (seen: Seen, borrower: Borrower) => [fields: object, options?: RequestOptions]

const JPEG = new File([new Uint8Array([0xff, 0xd8, 0xff, 0xd9])], 'photo.jpg', { type: 'image/jpeg' })

const account: Payload = () => [
  { cardType: 1 },
  { verbatim: { bank: '102', accountNo: '0012345678', birthday: '1994-06-12', city: 'Cebu, Mandaue' } },
]

function visitor({ readCaptchaSession: sid }: Seen, { areas }: Borrower): object {
  return { phone: '09051234567', sid, capcode: areas.signups.captchas[sid] }
}

const lastCode = (borrower: Borrower): string | undefined => inboxOf(borrower)[0]?.code

/** What a borrower would send, for the calls that the sandbox refuses bare. They are made last, in this order. */
export const PAYLOADS: Record<string, Payload> = {
  sendSmsCode: (seen, borrower) => [visitor(seen, borrower)],
  register: (seen, borrower) => [{ ...visitor(seen, borrower), smsCode: lastCode(borrower) }],
  bindAccount: account,
  changeAccount: account,
  rateService: () => [{ score: 5 }],
  uploadPhoto: () => [{}, { file: JPEG }],
  saveComplaint: ({ uploadPhoto }) => [{ problemType: 2, problemDetail: 'Hello', problemImage: uploadPhoto }],
  scoreAnswer: ({ readComplaint }) => [{ score: 4, problemId: readComplaint?.id }],
  readAgreementLink: () => [{ position: 0 }],
  readVariantAgreementLink: () => [{ ridge: 0 }],
  startPayment: ({ readBill }) => [
    { amount: readBill?.amount.raw, channelNumber: readBill?.channels[0]?.number },
  ],
  payByAlipay: ({ readPaymentWays }) => [{ amount: readPaymentWays?.amountDue }],
  payByCard: ({ readPaymentWays: ways }) => [
    { amount: ways?.amountDue, cardId: ways?.cards[0]?.id, cardNo: ways?.cards[0]?.number },
  ],
  confirmCardPayment: ({ payByCard }, borrower) => [
    { repaymentRecordId: payByCard?.recordId, verifyCode: lastCode(borrower) },
  ],
  pushLoan: ({ readOffer: offer }) => [
    { amount: offer?.amount.raw, periods: offer?.term, termUnit: offer?.termUnit },
  ],
  pushVariantLoan: ({ readVariantOffer: offer }) => [
    { river: offer?.amount.raw, meadow: offer?.term, acre: offer?.termUnit },
  ],
}
