import { loan } from '../../shared/config/settings.ts'
import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  headline: {
    spec: '手机借款，费用先看清',
    en: 'Cash loans, full cost up front',
    fil: 'Cash loan na malinaw ang gastos',
  },
  rate: { spec: '日利率', en: 'interest a day', fil: 'interes kada araw' },
  term: { spec: '天借款期限', en: 'days to repay', fil: 'araw na palugit' },
  decision: {
    spec: '天内出结果',
    en: loan.decisionDays === 1 ? 'day to decide' : 'days to decide',
    fil: 'araw ang desisyon',
  },
  form: { spec: '注册', en: 'Register', fil: 'Mag-register' },
  phone: { spec: '手机号', en: 'Mobile number', fil: 'Mobile number' },
  captcha: { spec: '图形验证码', en: 'Code in the picture', fil: 'Code sa larawan' },
  newCaptcha: { spec: '换一张', en: 'New picture', fil: 'Ibang larawan' },
  smsCode: { spec: '短信验证码', en: 'SMS code', fil: 'SMS code' },
  getCode: { spec: '获取验证码', en: 'Get code', fil: 'Kunin ang code' },
  apply: { spec: '立即申请', en: 'Apply now', fil: 'Mag-apply na' },
  tryAgain: { spec: '重试', en: 'Try again', fil: 'Subukan ulit' },
  consent: {
    spec: '申请即表示同意',
    en: 'By applying you accept the ',
    fil: 'Sa pag-apply, tanggap mo ang ',
  },
  agreement: { spec: '《注册协议》', en: 'registration agreement', fil: 'kasunduan sa pag-register' },
  noScript: {
    spec: '请开启JavaScript后注册。',
    en: 'Turn on JavaScript to register.',
    fil: 'I-on ang JavaScript para mag-register.',
  },
  inbox: { spec: '沙盒短信收件箱', en: 'Sandbox SMS inbox', fil: 'SMS inbox ng sandbox' },
  codeSent: {
    spec: '验证码已发送，请在手机上查看！',
    en: 'Code sent. Check your messages.',
    fil: 'Naipadala na ang code. Tingnan ang SMS mo.',
  },
  tooSoon: {
    spec: '请勿重复发送验证码!',
    en: 'Please wait before asking for another code.',
    fil: 'Maghintay muna bago humingi ng bagong code.',
  },
  networkFailure: { spec: 'error', en: 'That did not go through.', fil: 'Hindi ito natuloy.' },
})

/** By field. */
export const invalidText = wording({
  phone: {
    spec: '请正确输入手机号！',
    en: 'Enter your 11-digit mobile number.',
    fil: 'Ilagay ang 11-digit na mobile number mo.',
  },
  captcha: {
    spec: '请正确输入图形验证码！',
    en: 'Enter the code in the picture.',
    fil: 'Ilagay ang code sa larawan.',
  },
  smsCode: {
    spec: '请正确输入短信验证码！',
    en: 'Enter the code from the SMS.',
    fil: 'Ilagay ang code mula sa SMS.',
  },
})
