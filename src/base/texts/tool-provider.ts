import type { Messages } from '../wording/types.js';

const en = { 'provider.refused': 'The data source is not set up correctly' };

export type ProviderKey = keyof typeof en;

export const providerMessages: Messages<ProviderKey> = { en, zh: { 'provider.refused': '数据源配置有误' } };
