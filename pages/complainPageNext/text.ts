import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Send a complaint', fil: 'Magpadala ng reklamo' },
  order: { en: 'Order number', fil: 'Order number' },
  type: { en: 'Problem', fil: 'Problema' },
  subType: { en: 'Kind', fil: 'Uri' },
  whichKind: { en: 'Which kind?', fil: 'Anong uri?' },
  chooseType: { en: 'Please choose the kind of problem', fil: 'Piliin ang uri ng problema' },
  paid: {
    en: 'Do not pay again: a payment can take a day to show. Give us the amount, date, channel and reference number, and a photo of the receipt.',
    fil: 'Huwag magbayad ulit: puwedeng abutin ng isang araw bago lumabas ang bayad. Ibigay ang halaga, petsa, channel, reference number at litrato ng resibo.',
  },
  paidExample: {
    en: 'I paid … on … through … The reference number is …',
    fil: 'Nagbayad ako ng … noong … sa … Ang reference number ay …',
  },
  describe: { en: 'What happened?', fil: 'Ano ang nangyari?' },
  example: {
    en: 'Tell us the contact, the date, the channel and what happened.',
    fil: 'Ilagay ang contact, petsa, channel at ang nangyari.',
  },
  empty: {
    spec: 'Please fill in your comments and suggestions',
    en: 'Please tell us what happened',
    fil: 'Pakisabi kung ano ang nangyari',
  },
  photos: { en: 'Photos', fil: 'Mga litrato' },
  evidence: {
    en: 'Add evidence: a screenshot of a chat, a call recording or an SMS.',
    fil: 'Magdagdag ng ebidensya: screenshot ng chat, call recording o SMS.',
  },
  addPhoto: { en: 'Add a photo', fil: 'Magdagdag ng litrato' },
  photo: { en: 'Photo', fil: 'Litrato' },
  remove: { en: 'Remove photo', fil: 'Alisin ang litrato' },
  uploading: { spec: 'uploading...', en: 'Uploading…', fil: 'Ina-upload…' },
  uploaded: { spec: 'Upload succeeded!', en: 'Photo added', fil: 'Naidagdag ang litrato' },
  stillUploading: { en: 'Wait for your photo to upload', fil: 'Hintaying ma-upload ang litrato' },
  noPhotoTools: {
    en: 'The photo was not added. Check your connection, then try again or reopen this page.',
    fil: 'Hindi naidagdag ang litrato. I-check ang koneksyon, at subukan ulit o buksan ulit ang page.',
  },
  replyTime: {
    en: (days: number) => `We reply within ${days} ${days > 1 ? 'weekdays' : 'weekday'}.`,
    fil: (days: number) => `Sasagot kami sa loob ng ${days} araw ng trabaho.`,
  },
  send: { en: 'Send', fil: 'Ipadala' },
  sent: { spec: 'Successfully Sent', en: 'Complaint sent', fil: 'Naipadala na' },
  unsure: {
    en: 'We do not know if it arrived. Before you send it again, check',
    fil: 'Hindi namin alam kung dumating ito. Bago ipadala ulit, tingnan ang',
  },
})
