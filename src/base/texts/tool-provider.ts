export const providerMessages = {
  en: { 'provider.refused': 'The data source is not set up correctly' },
  zh: { 'provider.refused': '数据源配置有误' },
};
