import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { spec: '下载APP', en: 'Get the app', fil: 'Kunin ang app' },
  android: { spec: '下载Android版', en: 'Download for Android', fil: 'I-download sa Android' },
  ios: { spec: '下载iPhone版', en: 'Download for iPhone', fil: 'I-download sa iPhone' },
  noLinks: {
    spec: '暂时无法在此下载，请联系客服。',
    en: 'The app cannot be downloaded here yet. Please contact customer service.',
    fil: 'Hindi pa mada-download dito ang app. Makipag-ugnayan sa customer service.',
  },
  openApp: { spec: '已安装？打开APP', en: 'Installed? Open the app', fil: 'Naka-install na? Buksan' },
  next: { spec: '接下来', en: 'What comes next', fil: 'Ang susunod' },
  steps: {
    spec: ['安装APP，用手机号登录。', '填写资料，验证身份。', '看清全部费用，再确认借款。'],
    en: [
      'Install the app and log in with your mobile number.',
      'Tell us about yourself and verify your ID.',
      'See the full cost, then decide.',
    ],
    fil: [
      'I-install ang app at mag-log in gamit ang mobile number mo.',
      'Ilagay ang detalye mo at i-verify ang ID.',
      'Tingnan ang buong gastos bago magpasya.',
    ],
  },
  guide: { spec: '请在浏览器中打开', en: 'Open this page in your browser', fil: 'Buksan ito sa browser mo' },
  guideSteps: {
    spec: ['微信内无法下载，请点击右上角的菜单。', '选择“在浏览器中打开”，或复制下面的链接。'],
    en: [
      'WeChat blocks downloads. Tap the menu at the top right.',
      'Choose “Open in Browser”, or copy the link below.',
    ],
    fil: [
      'Hindi puwedeng mag-download sa WeChat. I-tap ang menu sa kanang itaas.',
      'Piliin ang “Open in Browser”, o kopyahin ang link sa ibaba.',
    ],
  },
  copyLink: { spec: '复制链接', en: 'Copy link', fil: 'Kopyahin ang link' },
})
